import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { ACCENTS, container, lines, type Payload, type Upload } from './parts.ts';
import type { Writer } from './writer.ts';

/** Text is made bytes in pieces of about this length, since all of it at once would hold up the process. */
const CHUNK_LENGTH = 1 << 16;

async function bytesOf(pieces: AsyncIterable<string>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let text = '';
  for await (const piece of pieces) {
    text += piece;
    if (text.length < CHUNK_LENGTH) continue;
    chunks.push(Buffer.from(text));
    text = '';
  }
  return Buffer.concat([...chunks, Buffer.from(text)]);
}

/** A file under its caption. One of more than `limit` bytes, which Discord tells with each interaction, is compressed. */
export async function exportScreen(
  caption: string,
  { name, pieces, limit }: { name: string; pieces: AsyncIterable<string>; limit: number },
  { text }: Writer,
): Promise<Payload> {
  const data = await bytesOf(pieces);
  const isLarge = data.length > limit;
  const file: Upload = isLarge ? { name: `${name}.gz`, data: await promisify(gzip)(data) } : { name, data };
  return container(ACCENTS.rest, lines(caption, isLarge && text('export-compressed')), file);
}
