import { ask } from './connection.ts';
import { type Child, el, show } from './dom.ts';
import { defaultsOf, optionsOf, pickFrom } from './menu.ts';
import { menuButton, prose } from './message.ts';
import { type Component, fieldsOf, Kind, type Menu, type Modal, type TextInput } from './shapes.ts';

type Answers = Record<string, string | string[]>;

const PARAGRAPH = 2;

function textField(input: TextInput, label: string, answers: Answers): Node {
  const field = el(input.style === PARAGRAPH ? 'textarea' : 'input', {
    'aria-label': label,
    placeholder: input.placeholder,
    required: input.required !== false,
    minlength: input.min_length,
    maxlength: input.max_length ?? 4000,
  });
  field.value = input.value ?? '';
  answers[input.custom_id] = field.value;
  field.addEventListener('input', () => {
    answers[input.custom_id] = field.value;
  });
  return field;
}

function menuField(menu: Menu, label: string, answers: Answers): Node {
  const field = el('div');
  let values: string[] = [];
  const set = (picked: string[]) => {
    values = picked;
    answers[menu.custom_id] = picked;
    const labels = optionsOf(menu).flatMap((option) => (picked.includes(option.value) ? option.label : []));
    show(field, [menuButton(menu, labels, label)]);
  };
  set(defaultsOf(menu));
  field.addEventListener('click', async () => set((await pickFrom(menu, field, values)) ?? values));
  return field;
}

function block(modal: Modal, node: Component, answers: Answers): Child {
  if (node.type === Kind.text) return prose(node.content);
  const [field] = fieldsOf({ ...modal, components: [node] });
  if (!field) return undefined;
  const { label, input } = field;
  return el(
    'div',
    { class: 'field' },
    el('strong', {}, label, input.required !== false && el('span', { class: 'failed' }, ' *')),
    node.type === Kind.label && node.description && el('small', {}, node.description),
    input.type === Kind.textInput ? textField(input, label, answers) : menuField(input, label, answers),
  );
}

export function openModal(modal: Modal, userId: string): void {
  const answers: Answers = {};
  const problem = el('p', { class: 'failed', role: 'alert' });
  const cancel = el('button', { type: 'button', class: 'button secondary' }, 'Cancel');
  const submit = el('button', { type: 'submit', class: 'button primary' }, 'Submit');
  const form = el(
    'form',
    { class: 'stack' },
    el('h2', {}, modal.title),
    ...modal.components.map((node) => block(modal, node, answers)),
    problem,
    el('div', { class: 'row' }, cancel, submit),
  );
  const dialog = el('dialog', { class: 'modal', 'aria-label': modal.title }, form);
  cancel.addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => dialog.remove());
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    submit.disabled = true;
    const { error } = await ask({ do: 'submit', answers }, userId);
    submit.disabled = false;
    if (error) problem.textContent = error;
    else dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
}
