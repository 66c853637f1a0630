import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../src/clock.ts';
import { bareSandbox, button, EPHEMERAL, row, text, times, V2, v2 } from './stage.ts';

const x = (length) => 'x'.repeat(length);
const buttons = (count) => times(count, (index) => button(`b${index}`));
const menu = (count, rest = {}) => ({
  type: 3,
  custom_id: 'menu',
  options: times(count, (index) => ({ label: `o${index}`, value: `v${index}` })),
  ...rest,
});
const withButton = (rest) => v2(row(button('b', rest)));
const gallery = (name) => ({ type: 12, items: [{ media: { url: `attachment://${name}` } }] });

describe('limits on a message', () => {
  it.each([
    [
      'components, nested ones counted',
      40,
      (n) => v2({ type: 17, components: [...times(n - 3, () => text('a')), row(button('b'))] }),
    ],
    ['characters of text', 4000, (n) => v2(text(x(2000)), { type: 17, components: [text(x(n - 2000))] })],
    ['buttons in a row', 5, (n) => v2(row(...buttons(n)))],
    ['characters in a label', 80, (n) => withButton({ label: x(n) })],
    ['characters in a custom id', 100, (n) => withButton({ custom_id: x(n) })],
    ['options in a menu', 25, (n) => v2(row(menu(n)))],
    ['characters in a placeholder', 150, (n) => v2(row(menu(1, { placeholder: x(n) })))],
    ['characters in an option', 100, (n) => v2(row(menu(1, { options: [{ label: x(n), value: 'v' }] })))],
    [
      'texts in a section',
      3,
      (n) => v2({ type: 9, components: times(n, () => text('a')), accessory: button('b') }),
    ],
    [
      'characters of alt text',
      1024,
      (n) => v2({ type: 12, items: [{ media: { url: 'https://a.invalid/a.png' }, description: x(n) }] }),
    ],
    ['characters of content', 2000, (n) => ({ content: x(n) })],
    ['rows in a classic message', 5, (n) => ({ components: buttons(n).map((each) => row(each)) })],
    ['characters in a nonce', 25, (n) => ({ content: 'a', nonce: x(n) })],
  ])('%s: %i and no more', async (_, limit, body) => {
    const { send, sandbox } = await bareSandbox();
    expect((await send(body(limit))).status).toBe(200);
    expect(await send(body(limit + 1))).toMatchObject({ status: 400, code: 50035 });
    expect(sandbox.refusals).toMatchObject([{ code: 50035 }]);
  });

  it.each([
    ['content with V2', { ...v2(text('a')), content: 'a' }, /'content' field/],
    ['embeds with V2', { ...v2(text('a')), embeds: [{ title: 'a' }] }, /'embeds' field/],
    ['a V2 component without the flag', { components: [text('a')] }, /components\.0\.type/],
    ['a repeated custom id', v2(row(button('a')), row(button('a'))), /"a" is used twice/],
    ['a repeated id', v2({ ...text('a'), id: 1 }, { ...text('b'), id: 1 }), /id 1 is used twice/],
    ['a button outside a row', v2(button('a')), /components\.0\.type/],
    ['an empty row', v2(row()), /components\.0\.components/],
    ['blank text', v2(text(' ')), /blank/],
    [
      'a container in a container',
      v2({ type: 17, components: [{ type: 17, components: [text('a')] }] }),
      /type/,
    ],
    ['a menu beside a button', v2(row(menu(1), button('a'))), /whole row/],
    ['more picks than options', v2(row(menu(2, { max_values: 3 }))), /Fewer options/],
    [
      'a repeated option value',
      v2(row(menu(1, { options: times(2, () => ({ label: 'a', value: 'a' })) }))),
      /twice/,
    ],
    ['a button with no face', withButton({ label: '' }), /label or an emoji/],
    ['a link with a custom id', withButton({ style: 5, url: 'https://a.invalid' }), /link button/],
    ['a file that is not attached', v2(gallery('a.png')), /was not found/],
    ['an ephemeral flag on a channel send', { content: 'a', flags: EPHEMERAL }, /flags 64/],
    [
      'both kinds of allowed users',
      { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } },
      /exclusive/,
    ],
    ['nothing at all', { content: ' ' }, /empty message/],
  ])('refuses %s', async (_, body, reason) => {
    const { send, sandbox, ana } = await bareSandbox();
    expect((await send(body)).status).toBe(400);
    expect(sandbox.refusals[0].reason).toMatch(reason);
    expect(ana.messages()).toEqual([]);
  });

  it('takes real emoji and its own, and no other', async () => {
    const { send, call, sandbox } = await bareSandbox();
    const status = async (emoji) => (await send(withButton({ emoji }))).status;
    for (const name of ['🚀', '1️⃣', '♥️', '♥', '👩‍🚀', '🇳🇴', '⭐'])
      expect(await status({ name }), name).toBe(200);
    for (const name of ['▲', '◆', '★', '✓', '1', 'a', '🚀🚀', ''])
      expect(await status({ name }), name).toBe(400);

    const emojis = `/applications/${sandbox.applicationId}/emojis`;
    const body = { name: 'pink7', image: 'data:image/png;base64,AAAA' };
    const { id } = await call('POST', emojis, body);
    expect(await status({ id })).toBe(200);
    expect((await call('GET', emojis)).json.items).toMatchObject([{ id, name: 'pink7' }]);
    for (const wrong of [
      {},
      { name: 'pink 8' },
      { name: 'big', image: `data:image/png;base64,${x(350_000)}` },
    ]) {
      expect((await call('POST', emojis, { ...body, ...wrong })).code).toBe(50035);
    }
    await call('DELETE', `${emojis}/${id}`);
    expect(await status({ id })).toBe(400);
  });
});

describe('edits', () => {
  it('never remove the V2 flag, and add it only with the content cleared', async () => {
    const { send, edit, ana } = await bareSandbox();
    const message = await send({ content: 'Your turn' });
    expect((await edit(message, v2(text('Panel')))).code).toBe(50035);
    expect((await edit(message, { ...v2(text('Panel')), content: null })).status).toBe(200);
    expect((await edit(message, { flags: 0, content: 'Back', components: [] })).code).toBe(50035);
    expect((await edit(message, { components: [text('Next')] })).json.flags).toBe(V2);
    expect(ana.messages()).toMatchObject([{ text: 'Next', edits: 2 }]);
  });

  it('add files to the old ones unless told which to keep', async () => {
    const { send, edit, ana } = await bareSandbox();
    const files = () => ana.messages()[0].files.map(({ name, bytes }) => `${name}=${bytes}`);
    const message = await send(v2(gallery('a.png')), { files: [['a.png', '1']] });
    const { url, attachment_id } = message.json.components[0].items[0].media;
    expect(await (await fetch(url)).text()).toBe('1');

    await edit(message, {}, [['b.png', '2']]);
    expect(files()).toEqual(['a.png=1', 'b.png=2']);
    await edit(message, { attachments: [{ id: attachment_id }, { id: 0 }] }, [['c.png', '3']]);
    expect(files()).toEqual(['a.png=1', 'c.png=3']);
    expect((await edit(message, { attachments: [] })).code).toBe(50035);
    expect((await edit(message, { attachments: [{ id: '123' }] })).code).toBe(50035);
    expect(
      (
        await edit(
          message,
          {},
          times(9, (index) => [`${index}.png`, 'x']),
        )
      ).code,
    ).toBe(50035);
    await edit(message, { ...v2(text('No picture')), attachments: [] });
    expect(files()).toEqual([]);
    expect((await fetch(url)).status).toBe(404);
    expect((await edit(message, {}, [['big.png', Buffer.alloc((10 << 20) + 1)]])).code).toBe(40005);
  });

  it('are rationed once the message is an hour old', async () => {
    const { send, edit, clock, sandbox } = await bareSandbox();
    const message = await send({ content: 'a' });
    async function codes() {
      const found = [];
      for (const content of 'bcde') found.push((await edit(message, { content })).code);
      return found;
    }
    clock.advance(60 * MINUTE);
    expect(await codes()).toEqual([undefined, undefined, undefined, undefined]);
    clock.advance(1);
    expect(await codes()).toEqual([undefined, undefined, undefined, 30046]);
    expect(sandbox.refusals).toEqual([]);
  });
});

describe('sends', () => {
  it('drop a repeated nonce for a few minutes, if it is enforced', async () => {
    const { send, clock } = await bareSandbox();
    const body = { content: 'a', nonce: 'n', enforce_nonce: true };
    const { id } = await send(body);
    expect((await send(body)).id).toBe(id);
    clock.advance(5 * MINUTE);
    const later = await send(body);
    expect(later.id).not.toBe(id);
    expect((await send({ ...body, enforce_nonce: false })).id).not.toBe(later.id);
  });

  it('ping whom allowed_mentions lets them, and edits ping nobody', async () => {
    const { send, edit, ana, ben } = await bareSandbox();
    const content = `<@${ana.id}> <@${ben.id}> @everyone`;
    await send({ content });
    await send({ content, allowed_mentions: { parse: [] } });
    await send({ ...v2(text(content)), allowed_mentions: { users: [ben.id] } });
    await edit(await send({ content: 'a', flags: 1 << 12 }), { content });
    expect(ana.messages().map(({ pinged, silent }) => [pinged, silent])).toEqual([
      [['Ana', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay'], false],
      [[], false],
      [['Ben'], false],
      [[], true],
    ]);
  });
});
