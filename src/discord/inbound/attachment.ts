import type { Attachment } from 'discord.js';
import { SECOND } from '../../clock.ts';
import { refuse } from '../../refusal.ts';

const DISCORDS_FILES = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const PATIENCE = 10 * SECOND;

/** The bytes, up to one chunk past the limit. */
async function fetched(url: string, maxBytes: number): Promise<Buffer | null> {
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(PATIENCE) });
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return response.ok ? Buffer.concat(chunks) : null;
}

/** A file that came with a command. It is fetched only from Discord's file servers, or the host of the API in use. */
export async function download(
  { url, size }: Pick<Attachment, 'url' | 'size'>,
  apiUrl: string,
  maxBytes: number,
): Promise<Buffer> {
  const tooLarge = () => refuse('attachment-too-large', { kilobytes: maxBytes / 1024 });
  if (size > maxBytes) tooLarge();
  if (![...DISCORDS_FILES, new URL(apiUrl).origin].includes(new URL(url).origin))
    refuse('attachment-elsewhere');
  const bytes = (await fetched(url, maxBytes).catch(() => null)) ?? refuse('attachment-lost');
  return bytes.length > maxBytes ? tooLarge() : bytes;
}
