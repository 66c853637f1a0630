import type { ServerResponse } from 'node:http';
import type { Handler } from './server.ts';
import type { World } from './world.ts';

/** An upload is the bot's bytes, and is never run as a page. */
function sendFile(world: World, id: string, response: ServerResponse): void {
  const base64 = world.files.get(id);
  if (base64 === undefined) return void response.writeHead(404).end('Not found');
  const headers = {
    'content-type': 'application/octet-stream',
    'content-disposition': 'attachment',
    'cache-control': 'max-age=3600, immutable',
  };
  response.writeHead(200, headers).end(Buffer.from(base64, 'base64'));
}

export function site(world: World): Handler {
  return async (request, response) => {
    sendFile(world, /^\/files\/(\d+)/.exec(request.url ?? '')?.[1] ?? '', response);
  };
}
