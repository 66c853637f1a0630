import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lineOffset, parse } from '@fluent/syntax';

/** An attribute's id is "message.attribute", and a term's begins with "-". */
export const idOf = (node, attribute = node.attribute) =>
  `${node.type.startsWith('Term') ? '-' : ''}${node.id.name}${attribute ? `.${attribute.name}` : ''}`;

/** A language's patterns by id, each with its file and source, and whatever could not be read. */
export function readFolder(folder) {
  const entries = new Map();
  const files = new Map();
  const faults = [];
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.ftl'))) {
    const text = readFileSync(join(folder, file), 'utf8');
    for (const entry of parse(text).body) {
      if (entry.type === 'Junk') {
        const [{ message, span }] = entry.annotations;
        const detail = `line ${lineOffset(text, span.start) + 1}: ${message}\n${entry.content.trimEnd()}`;
        faults.push({ file, kind: 'syntax error', detail });
      }
      if (entry.type !== 'Message' && entry.type !== 'Term') continue;
      const id = idOf(entry);
      if (files.has(id)) faults.push({ file, id, kind: 'repeated', detail: `it is in ${files.get(id)} too` });
      files.set(id, file);
      for (const { id: attribute, value: pattern } of [{ value: entry.value }, ...entry.attributes]) {
        if (!pattern) continue;
        const own = idOf(entry, attribute);
        if (attribute && entries.has(own))
          faults.push({ file, id: own, kind: 'repeated', detail: 'it is defined twice' });
        entries.set(own, {
          file,
          pattern,
          source: text.slice(pattern.span.start, pattern.span.end).trimEnd(),
        });
      }
    }
  }
  return { entries, faults };
}
