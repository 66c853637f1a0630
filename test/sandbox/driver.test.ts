import { describe, expect, it } from 'vitest';
import { openApiCheck } from '../support/openapi.ts';
import { button, EPHEMERAL, row, text, V2, v2, withBot } from './stage.ts';

describe('the driver, against real discord.js', () => {
  it('plays a command, a press, a panel and a DM', async () => {
    const check = openApiCheck();
    const { sandbox, ana, ben, exchange, client } = await withBot({ onRequest: check.onRequest });

    const lobby = await exchange(
      () => ana.slash('ping'),
      (slash) =>
        slash.reply({
          ...v2(text('Lobby'), row(button('Join', { emoji: { name: '🚀' } }))),
          withResponse: true,
        }),
    );
    expect(lobby.answer).toMatchObject({ type: 'reply', text: 'Lobby', ephemeral: false });
    expect(lobby.result.resource.message.id).toBe(lobby.answer.message.id);

    const panel = await exchange(
      () => ben.press('🚀 Join'),
      (press) =>
        press.reply({
          flags: V2 | EPHEMERAL,
          components: [
            { type: 12, items: [{ media: { url: 'attachment://hand.png' }, description: 'A hand' }] },
          ],
          files: [{ name: 'hand.png', attachment: Buffer.from([0, 13, 10, 255]) }],
        }),
    );
    expect(panel.interaction.user.displayName).toBe('Ben');
    expect(panel.answer.files).toMatchObject([
      { name: 'hand.png', alt: 'A hand', bytes: Buffer.from([0, 13, 10, 255]) },
    ]);
    expect([ana.messages().length, ben.messages().length]).toEqual([1, 2]);

    await client.users.send(ben.id, { content: 'Your turn', components: [row(button('Pink 7'))] });
    const played = await exchange(
      () => ben.goToDm().press(/Pink/),
      (press) => press.update({ content: 'Played', components: [] }),
    );
    expect(played.interaction.guildId).toBeNull();
    expect(ben.dms()).toMatchObject([{ text: 'Played', edits: 1, buttons: [] }]);
    expect(sandbox.refusals).toEqual([]);
    expect(check.problems()).toEqual([]);
  });
});
