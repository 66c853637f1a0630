import { el, onClick } from './dom.ts';
import { emojiNode } from './markdown.ts';
import type { Menu, MenuOption } from './shapes.ts';
import { peopleHere } from './state.ts';

const GAP = 4;

export const optionsOf = (menu: Menu): MenuOption[] =>
  menu.options ?? peopleHere().map(({ id, name }) => ({ label: name, value: id }));

const optionNode = ({ label, value, description, emoji }: MenuOption, selected: boolean) =>
  el(
    'button',
    {
      type: 'button',
      role: 'option',
      'aria-label': label,
      'aria-selected': String(selected),
      'data-value': value,
    },
    emoji && emojiNode(emoji),
    el('span', {}, el('span', {}, label), description && el('small', {}, description)),
  );

function placeBeside(list: HTMLElement, anchor: HTMLElement): void {
  const { left, top, bottom, width } = anchor.getBoundingClientRect();
  const below = innerHeight - bottom;
  const down = below > top || below > list.offsetHeight + GAP;
  Object.assign(list.style, {
    left: `${left}px`,
    width: `${width}px`,
    maxHeight: `${Math.min(360, (down ? below : top) - 2 * GAP)}px`,
    top: down ? `${bottom + GAP}px` : 'auto',
    bottom: down ? 'auto' : `${innerHeight - top + GAP}px`,
  });
}

/** Opens a menu's list, outside its message so that an edit does not close it. Undefined if nothing is picked. */
export function pickFrom(
  menu: Menu,
  anchor: HTMLElement,
  before: readonly string[],
): Promise<string[] | undefined> {
  const [min, max] = [menu.min_values ?? 1, menu.max_values ?? 1];
  const picked = new Set(before);
  const options = optionsOf(menu).map((option) => optionNode(option, picked.has(option.value)));
  const done = el('button', { type: 'button', class: 'button primary', disabled: picked.size < min }, 'Done');
  const list = el(
    'dialog',
    { class: 'options' },
    el(
      'div',
      { role: 'listbox', 'aria-label': 'Options', 'aria-multiselectable': String(max > 1) },
      ...options,
    ),
    max > 1 && done,
  );
  onClick(
    'value',
    (value, option) => {
      if (max === 1 && !(min === 0 && picked.has(value))) picked.clear();
      if (!picked.delete(value) && picked.size < max) picked.add(value);
      if (max === 1) return list.close('picked');
      option.setAttribute('aria-selected', String(picked.has(value)));
      done.disabled = picked.size < min;
    },
    list,
  );
  done.addEventListener('click', () => list.close('picked'));
  list.addEventListener('click', ({ target }) => target === list && list.close());
  list.addEventListener('keydown', (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    options.at((options.findIndex((each) => each.matches(':focus')) + step) % options.length)?.focus();
  });
  document.body.append(list);
  list.showModal();
  placeBeside(list, anchor);
  return new Promise((resolve) => {
    list.addEventListener('close', () => {
      list.remove();
      resolve(list.returnValue ? [...picked] : undefined);
    });
  });
}

export const defaultsOf = (menu: Menu): string[] =>
  (menu.options ?? []).flatMap((option) => (option.default ? option.value : []));
