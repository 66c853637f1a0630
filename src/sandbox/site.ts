import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { packaged } from '../package-root.ts';
import type { Handler } from './server.ts';
import type { World } from './world.ts';

const PAGE_HEADERS = {
  'content-security-policy': "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
  'cache-control': 'no-cache',
};

/** An upload is the bot's bytes: it may be shown as a picture or saved, but never run as a page. */
const FILE_HEADERS = {
  'content-type': 'application/octet-stream',
  'content-disposition': 'attachment',
  'cache-control': 'max-age=3600, immutable',
};

const TYPES: Record<string, string> = { html: 'text/html', css: 'text/css', js: 'text/javascript' };

const read = (path: string) => (existsSync(path) ? readFile(path, 'utf8') : undefined);

/** Once built, the scripts lie beside this file. Run from source, they are compiled as they are asked for. */
async function script(name: string): Promise<string | undefined> {
  const path = fileURLToPath(new URL(`page/${name}`, import.meta.url));
  if (!import.meta.url.endsWith('.ts')) return read(`${path}.js`);
  const source = await read(`${path}.ts`);
  if (source === undefined) return undefined;
  const { default: ts } = await import('typescript');
  const compilerOptions = {
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ESNext,
    rewriteRelativeImportExtensions: true,
  };
  return ts.transpileModule(source, { compilerOptions }).outputText;
}

/** The page, and the files that have been uploaded. */
export function site(world: World): Handler {
  return async ({ url = '' }, response) => {
    const [path = ''] = url.split('?');
    const id = /^\/files\/(\d+)/.exec(path)?.[1] ?? '';
    const stored = world.files.get(id);
    const file = stored === undefined ? world.commandFiles.get(id) : Buffer.from(stored, 'base64');
    if (file) return void response.writeHead(200, FILE_HEADERS).end(file);
    const [, name, type = ''] =
      /^\/([a-z-]+)\.(html|css|js)$/.exec(path === '/' ? '/index.html' : path) ?? [];
    const text =
      name &&
      (await (type === 'js'
        ? script(name)
        : read(packaged('src/sandbox/page', type === 'css' ? 'styles' : '', `${name}.${type}`))));
    if (!text) return void response.writeHead(404).end('Not found');
    response.writeHead(200, { ...PAGE_HEADERS, 'content-type': `${TYPES[type]}; charset=utf-8` }).end(text);
  };
}
