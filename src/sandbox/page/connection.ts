import type { Deed, News, Result } from './protocol.ts';
import { state } from './state.ts';

const RETRY_MS = 500;
const OFFLINE: Result = { error: 'The sandbox is not running.' };

const waiting = new Map<number, (result: Result) => void>();
let socket: WebSocket | undefined;
let lastId = 0;

/** Stays connected for as long as the page is open. */
export function connect(onNews: (news: News) => void, onOffline: () => void): void {
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
    const news = JSON.parse(data) as News;
    if (news.is !== 'result') return onNews(news);
    waiting.get(news.id)?.(news.result);
    waiting.delete(news.id);
  });
  socket.addEventListener('close', () => {
    for (const resolve of waiting.values()) resolve(OFFLINE);
    waiting.clear();
    onOffline();
    setTimeout(() => connect(onNews, onOffline), RETRY_MS);
  });
}

/** Does something as the chosen player, in the open channel. */
export function ask(deed: Deed, userId = state.userId): Promise<Result> {
  if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
  const id = ++lastId;
  socket.send(JSON.stringify({ ...deed, id, userId, channelId: state.channelId }));
  return new Promise((resolve) => waiting.set(id, resolve));
}
