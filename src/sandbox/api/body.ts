import type { IncomingMessage } from 'node:http';
import { ApiError } from '../errors.ts';
import type { Upload } from '../limits/messages.ts';

const MAX_REQUEST_BYTES = 25 << 20;

export function readBytes(request: IncomingMessage, limit = MAX_REQUEST_BYTES): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
      else reject(new ApiError('tooLarge'));
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', reject);
  });
}

/** The JSON and the files of a request, sent plain or as a multipart form. */
export async function decodeBody(
  bytes: Buffer,
  contentType = '',
): Promise<{ body: unknown; uploads: Upload[] }> {
  try {
    if (!contentType.startsWith('multipart/form-data')) {
      return { body: bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined, uploads: [] };
    }
    const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData();
    const uploads: Upload[] = [];
    for (const [field, file] of form) {
      if (typeof file === 'string') continue;
      uploads.push({
        index: /^files\[(\d+)\]$/.exec(field)?.[1] ?? field,
        name: file.name,
        contentType: file.type,
        bytes: Buffer.from(await file.arrayBuffer()),
      });
    }
    return { body: JSON.parse(String(form.get('payload_json') ?? '{}')), uploads };
  } catch {
    throw new ApiError('invalidJson');
  }
}
