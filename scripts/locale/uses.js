import { idOf } from './folder.js';

/** These all show a number or a clause, so one may stand for another. */
const AS_IT_IS = ['WORD', 'NUMBER', 'CAPITAL', 'FORM'];

const keyOf = ({ key }) => key.name ?? key.value;

/**
 * What a message does, with all that it refers to:
 * - `shown`: such as `$count`, `NAME($seat)` or `CARD("P3")`
 * - `selects`: each selector, written the same way, with its keys
 * - `calls`: each function, with its options
 * - `references`, and the slash `commands` that it names
 */
export function usesOf(id, entries) {
  const uses = { shown: new Set(), selects: [], calls: [], references: new Set(), commands: new Set() };
  const path = [];

  function written(node) {
    if (node.type === 'VariableReference') return `$${node.id.name}`;
    if (node.type !== 'FunctionReference') return void visit(node);
    const { name } = node.id;
    const { positional, named } = node.arguments;
    const options = Object.fromEntries(named.map((option) => [option.name.name, option.value.value]));
    uses.calls.push({ name, options, count: positional.length });
    const [first] = positional;
    const inner = first?.type === 'StringLiteral' ? `"${first.value}"` : first && written(first);
    return !inner || AS_IT_IS.includes(name) ? inner : `${name}(${inner})`;
  }

  function follow(to) {
    if (path.includes(to)) uses.isCircular = true;
    if (path.includes(to) || !entries.has(to)) return;
    path.push(to);
    visit(entries.get(to).pattern);
    path.pop();
  }

  function visit(node) {
    switch (node.type) {
      case 'Pattern':
        return node.elements.forEach(visit);
      case 'TextElement':
        for (const [command] of node.value.matchAll(/(?<=`)\/[a-z-]+/g)) uses.commands.add(command);
        return;
      case 'Placeable':
        return visit(node.expression);
      case 'SelectExpression': {
        const isForm = node.selector.arguments?.named.some(({ name }) => name.name === 'form');
        const on = written(node.selector);
        if (on) uses.selects.push({ on, keys: node.variants.map(keyOf), isForm });
        return node.variants.forEach(({ value }) => void visit(value));
      }
      case 'MessageReference':
        uses.references.add(idOf(node));
        return follow(idOf(node));
      case 'TermReference':
        // A term sees none of the message's arguments.
        return void uses.references.add(idOf(node));
      case 'VariableReference':
      case 'FunctionReference': {
        const shown = written(node);
        if (shown?.match(/\$|^CARD/)) uses.shown.add(shown);
      }
    }
  }

  follow(id);
  return uses;
}

const PLACEHOLDER_LENGTHS = { CARD: 12, NAME: 12, TEXT: 12, SUIT: 8 };

/** The length of the longest variant, with a usual length for each argument. */
export function lengthOf(node, entries, depth = 0) {
  const within = (child) => (child && depth < 50 ? lengthOf(child, entries, depth + 1) : 0);
  switch (node.type) {
    case 'Pattern':
      return node.elements.reduce((sum, element) => sum + within(element), 0);
    case 'TextElement':
    case 'StringLiteral':
      return node.value.length;
    case 'Placeable':
      return within(node.expression);
    case 'SelectExpression':
      return Math.max(...node.variants.map(({ value }) => within(value)));
    case 'MessageReference':
    case 'TermReference':
      return within(entries.get(idOf(node))?.pattern);
    case 'FunctionReference':
      return PLACEHOLDER_LENGTHS[node.id.name] ?? within(node.arguments.positional[0]);
    default:
      return 2;
  }
}
