import type { IncomingMessage } from 'node:http';
import { getMultipartBoundary, parseMultipart } from '@remix-run/multipart-parser';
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
export function decodeBody(bytes: Buffer, contentType = ''): { body: unknown; uploads: Upload[] } {
  try {
    if (!contentType.startsWith('multipart/form-data')) {
      return { body: bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined, uploads: [] };
    }
    const boundary = getMultipartBoundary(contentType) ?? '';
    const parts = [...parseMultipart(bytes, { boundary, maxFileSize: Infinity, maxTotalSize: Infinity })];
    const uploads = parts
      .filter(({ isFile }) => isFile)
      .map(({ name: field = '', filename = '', mediaType = '', content }) => ({
        index: /^files\[(\d+)\]$/.exec(field)?.[1] ?? field,
        name: filename,
        contentType: mediaType,
        bytes: Buffer.concat(content),
      }));
    return { body: JSON.parse(parts.find(({ name }) => name === 'payload_json')?.text ?? '{}'), uploads };
  } catch {
    throw new ApiError('invalidJson');
  }
}
