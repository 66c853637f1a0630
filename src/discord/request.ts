import type { InteractionResponseType, RequestData } from 'discord.js';
import FormData from 'form-data';
import type { Payload } from './screens/parts.ts';

interface RequestOptions {
  readonly flags?: number;
  readonly isEdit?: boolean;
  /** A repeat of it posts nothing. */
  readonly nonce?: string;
  /** It is an interaction's first response, of this type. */
  readonly response?: InteractionResponseType;
  /** `false` where an interaction's token stands for the bot's. */
  readonly auth?: boolean;
}

/** A message as a request. It always says whom it may ping and which files it has, so that an edit keeps no old ones. */
export function asRequest(
  message: Payload,
  { flags = 0, isEdit = false, nonce, response, auth = true }: RequestOptions = {},
): RequestData {
  const { content, components, files = [], mention } = message;
  const data = {
    // A plain message takes on Components V2 only if its text is cleared.
    content: content ?? (isEdit ? null : undefined),
    components,
    flags: message.flags | flags,
    allowed_mentions: { parse: [], ...(mention && { users: [mention].flat() }) },
    attachments: files.map(({ name, alt }, id) => ({ id, filename: name, description: alt })),
    ...(nonce && { nonce, enforce_nonce: true }),
  };
  const body = response ? { type: response, data } : data;
  if (files.length === 0) return { body, auth };

  // discord.js would stream the files through blobs, which costs more than all the rest of a screen.
  const form = new FormData();
  form.append('payload_json', JSON.stringify(body));
  for (const [index, { name, data }] of files.entries())
    form.append(`files[${index}]`, Buffer.from(data.buffer, data.byteOffset, data.length), name);
  return { body: form.getBuffer(), headers: form.getHeaders(), passThroughBody: true, auth };
}
