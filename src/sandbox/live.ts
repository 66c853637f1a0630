import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Client } from './client.ts';
import { CannotDo } from './errors.ts';
import { InteractionFailed, type Outcome } from './interactions.ts';
import type { Directory, News, Request, Result } from './page/protocol.ts';
import { runnables } from './page/shapes.ts';
import { commandsFor } from './slash.ts';
import { BOT, byId, type World } from './world.ts';

/** How far back a page that has just opened can scroll. */
const HISTORY = 200;
/** A page this far behind is cut off; it reconnects and starts from the present. */
const MAX_BACKLOG_BYTES = 16 << 20;

const values = z.record(z.string(), z.string());
const deed = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.object({ do: z.literal(name), id: z.int(), userId: z.string(), channelId: z.string(), ...shape });

const request: z.ZodType<Request> = z.discriminatedUnion('do', [
  deed('say', { text: z.string() }),
  deed('listCommands', {}),
  deed('slash', { command: z.string(), values, files: values.optional() }),
  deed('autocomplete', { command: z.string(), values, focused: z.string() }),
  deed('press', { messageId: z.string(), customId: z.string(), values: z.array(z.string()).optional() }),
  deed('submit', { answers: z.record(z.string(), z.union([z.string(), z.array(z.string())])) }),
  deed('dismiss', { messageId: z.string() }),
]);

function parsed(text: string): Request | undefined {
  try {
    return request.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** The page's end of the sandbox: it is told of every change, and acts for whichever player is chosen. */
export function live(world: World, client: Client): (socket: WebSocket) => void {
  const pages = new Set<WebSocket>();

  function tell(news: () => News, to: Iterable<WebSocket> = pages): void {
    for (const page of to) {
      if (page.bufferedAmount > MAX_BACKLOG_BYTES) page.terminate();
      else page.send(JSON.stringify(news()));
    }
  }

  const directory = (): Directory => ({
    bot: BOT,
    people: world.users.all().sort(byId),
    servers: world.servers.all().sort(byId),
    channels: world.channels.all().sort(byId),
  });

  async function perform(asked: Request): Promise<Result | Outcome> {
    const { userId, channelId } = asked;
    switch (asked.do) {
      case 'say':
        client.say(userId, channelId, asked.text);
        return {};
      case 'listCommands': {
        const [user, channel] = [world.users.get(userId), world.channels.get(channelId)];
        return { commands: user && channel ? commandsFor(world, user, channel).flatMap(runnables) : [] };
      }
      case 'slash': {
        const files = Object.entries(asked.files ?? {}).map(([option, base64]) => [
          option,
          { name: asked.values[option] ?? 'file', bytes: Buffer.from(base64, 'base64') },
        ]);
        return client.slash(userId, channelId, asked.command, {
          ...asked.values,
          ...Object.fromEntries(files),
        });
      }
      case 'autocomplete':
        return client.autocomplete(userId, channelId, asked.command, asked.values, asked.focused);
      case 'press': {
        const message = world.messages.get(asked.messageId);
        if (!message) throw new CannotDo('That message was deleted.');
        return client.press(userId, message, asked.customId, asked.values);
      }
      case 'submit':
        return client.submit(userId, asked.answers);
      case 'dismiss':
        client.dismiss(userId, asked.messageId);
        return {};
    }
  }

  function explain(error: unknown): Result {
    if (error instanceof CannotDo || error instanceof InteractionFailed) return { error: error.message };
    console.error('The sandbox failed:', error);
    return { error: 'The sandbox failed; its console says why.' };
  }

  const tellDirectory = () => tell(() => ({ is: 'directory', directory: directory() }));
  world.on('channel', tellDirectory).on('server', tellDirectory).on('directory', tellDirectory);
  world.on('message', (change, message) => {
    tell(() => (change === 'delete' ? { is: 'deleted', id: message.id } : { is: 'message', message }));
  });

  return (page) => {
    pages.add(page);
    page.on('error', () => page.terminate());
    page.on('close', () => pages.delete(page));
    page.on('message', async (data) => {
      const asked = parsed(String(data));
      if (!asked) return page.close(1008, 'Not a request that the sandbox knows.');
      const result = await perform(asked).catch(explain);
      tell(() => ({ is: 'result', id: asked.id, result }), [page]);
    });
    const messages = world.channels.all().flatMap(({ id }) => world.messagesIn(id).slice(-HISTORY));
    tell(() => ({ is: 'everything', directory: directory(), messages }), [page]);
  };
}
