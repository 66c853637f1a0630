import { crc32 } from 'node:zlib';

/** The text table has a line for each seat. */
const isTextTable = (body) => JSON.stringify(body ?? '').match(/\*\*Player [^*]+\*\*/g)?.length >= 4;

/** Counts the screens that show the table by whether they carry their own picture, an earlier one, or none. */
export class Uploads {
  counts = { own: 0, earlier: 0, none: 0 };
  largest = 0;
  /** The alt text is always current, so bytes that come again with another one are an earlier picture. */
  #altOf = new Map();

  onRequest({ body, files: [file], status }) {
    if (status >= 300) return;
    if (!file) {
      this.counts.none += Number(isTextTable(body));
      return;
    }
    const [key, alt] = [crc32(file.bytes), (body.data ?? body).attachments[0].description];
    if (!this.#altOf.has(key)) this.#altOf.set(key, alt);
    this.counts[this.#altOf.get(key) === alt ? 'own' : 'earlier']++;
    this.largest = Math.max(this.largest, file.bytes.length);
  }
}
