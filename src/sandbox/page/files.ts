/** Files for a command's options. The line shows a file's name, and its bytes go along with the command. */
import { el } from './dom.ts';
import type { Line } from './line.ts';
import { OptionType } from './shapes.ts';

const MAX_BYTES = 10 << 20;

const chosen = new Map<string, File>();

/** Opens the browser's file dialog, and gives the name of what was picked. */
export function chooseFile(): Promise<string> {
  const input = el('input', { type: 'file' }) as HTMLInputElement;
  return new Promise((resolve) => {
    input.addEventListener('cancel', () => resolve(''));
    input.addEventListener('change', () => {
      const file = input.files?.[0];
      if (file) chosen.set(file.name, file);
      resolve(file?.name ?? '');
    });
    input.click();
  });
}

const inBase64 = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ''));
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Choose it again.`));
    reader.readAsDataURL(file);
  });

export async function filesOf({ command, values }: Line): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const { type, name } of command.options) {
    const file = type === OptionType.attachment && chosen.get(values[name] ?? '');
    if (file && file.size > MAX_BYTES) throw new Error('A file has 1 byte to 10 MB.');
    if (file) files[name] = await inBase64(file);
  }
  return files;
}
