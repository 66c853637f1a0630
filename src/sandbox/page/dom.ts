export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined>;

/** An element. Text only ever becomes text nodes, so nothing that anyone types can be markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    // The page's content policy forbids style attributes, though not styles set by a script.
    if (name === 'style') element.style.cssText = String(value);
    else element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...children.filter((child) => child != null && child !== false));
  return element;
}

export function part<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no #${id}.`);
  return element;
}

function morph(old: ChildNode, wanted: Node): void {
  if (old.isEqualNode(wanted)) return;
  if (!(old instanceof HTMLElement && wanted instanceof HTMLElement && old.tagName === wanted.tagName)) {
    old.replaceWith(wanted);
    return;
  }
  for (const name of old.getAttributeNames()) if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === 'style') old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  show(old, [...wanted.childNodes]);
}

/**
 * Gives `parent` these children while keeping each node that is still right, so that focus and the button
 * under a finger stay put. A child with an id is matched by it, others by position.
 */
export function show(parent: HTMLElement, wanted: readonly Node[]): void {
  const idOf = (node: Node | null | undefined) => (node instanceof Element ? node.id : '');
  const ids = new Set(wanted.map(idOf));
  for (const child of [...parent.children]) if (child.id && !ids.has(child.id)) child.remove();
  for (const [index, node] of wanted.entries()) {
    const old = parent.childNodes[index];
    if (old && idOf(old) === idOf(node)) morph(old, node);
    else parent.insertBefore(node, old ?? null);
  }
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** Handles clicks on whatever has `data-<name>`, however often it is drawn anew. */
export function onClick(
  name: string,
  handle: (value: string, element: HTMLElement) => void,
  root: Node = document,
) {
  root.addEventListener('click', (event) => {
    const element = event.target instanceof Element ? event.target.closest(`[data-${name}]`) : null;
    if (!(element instanceof HTMLElement)) return;
    event.preventDefault();
    handle(element.getAttribute(`data-${name}`) ?? '', element);
  });
}
