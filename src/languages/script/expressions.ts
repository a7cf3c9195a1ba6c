import type { Node } from '../../core/syntax/tree.ts';
import { vocabulary } from '../flow/vocabulary.ts';
import type { ParsedFile } from '../language.ts';

export { quote } from '../messages.ts';

export const FUNCTIONS = [
  'function_declaration',
  'function_expression',
  'arrow_function',
  'method_definition',
  'generator_function_declaration',
];

/** How many assignments a value is followed through. */
const MOST_STEPS = 4;
const MOST_PIECES = 500;

export function isAsync(fn: Node | undefined): boolean {
  return fn?.is(...FUNCTIONS) === true && /^(\w+\s+){0,3}async\b/.test(fn.text.slice(0, 60));
}

/** The kinds that most rules look at, fetched in one pass over the tree. */
const INDEXED = [...FUNCTIONS, 'expression_statement', 'if_statement', 'lexical_declaration', 'return_statement'];
const owned = new WeakMap<Node, Node[]>();

export function asyncFunctionsOf(file: ParsedFile): Node[] {
  if (!file.mayHold(/\basync\b/)) return [];
  const { root } = file.tree();
  const known = owned.get(root);
  if (known) return known;
  const [functions, open]: [Node[], Node[]] = [[], []];
  for (const node of root.findAny(INDEXED)) {
    while (node.start >= (open.at(-1)?.end ?? Infinity)) open.pop();
    if (!node.is(...FUNCTIONS)) owned.get(open.at(-1) ?? node)?.push(node);
    else {
      open.push(node);
      owned.set(node, []);
      if (isAsync(node)) functions.push(node);
    }
  }
  owned.set(root, functions);
  return functions;
}

/** The nodes of a kind in a function, without those of the functions inside it. */
export function ownNodes(fn: Node, kind: string): Node[] {
  const indexed = INDEXED.includes(kind) ? owned.get(fn) : undefined;
  return (
    indexed?.filter((node) => node.kind === kind) ?? fn.find(kind).filter((node) => node.closest(...FUNCTIONS) === fn)
  );
}

/** The last name of what a call calls: `query` in `db.query(…)`. */
export function calleeName(call: Node): string {
  const callee = call.field('function');
  // The grammar reads `await f<T>(x)` as a call of `await f`.
  const plain = callee?.is('await_expression') ? callee.children[0] : callee;
  return (plain?.field('property') ?? plain)?.text ?? '';
}

export function argumentsOf(call: Node): Node[] {
  const list = call.field('arguments');
  return list?.is('arguments') ? list.children : [];
}

function isParameterOf(fn: Node, name: string): boolean {
  const parameters = fn.field('parameters') ?? fn.field('parameter');
  if (!parameters?.text.includes(name)) return false;
  return (
    parameters?.findAny(['identifier', 'shorthand_property_identifier_pattern']).some(({ text }) => text === name) ??
    false
  );
}

function declaratorsIn(block: Node): Node[] {
  return block.children
    .map((statement) => (statement.is('export_statement') && statement.field('declaration')) || statement)
    .flatMap((statement) => {
      if (statement.is('lexical_declaration', 'variable_declaration')) return statement.children;
      return statement.is('function_declaration') && !block.is('program') ? statement : [];
    });
}

const declarations = new WeakMap<Node, Map<string, Node>>();

function declaredIn(block: Node): Map<string, Node> {
  const namesOf = (declarator: Node): string[] => declarator.field('name')?.text.match(/[\w$]+/g) ?? [];
  const known =
    declarations.get(block) ??
    new Map(declaratorsIn(block).flatMap((declarator) => namesOf(declarator).map((name) => [name, declarator])));
  declarations.set(block, known);
  return known;
}

/** The declarator of a variable, or the function whose parameter it is. */
export function bindingOf(identifier: Node): Node | undefined {
  for (const outer of identifier.ancestors()) {
    if (outer.is(...FUNCTIONS) && isParameterOf(outer, identifier.text)) return outer;
    const declarator = outer.is('statement_block', 'program') ? declaredIn(outer).get(identifier.text) : undefined;
    if (declarator) return declarator;
  }
  return undefined;
}

function originOf(node: Node, steps = MOST_STEPS): Node {
  const inner = node.is('parenthesized_expression') ? node.children[0] : undefined;
  const declarator = node.is('identifier') ? bindingOf(node) : undefined;
  const value = inner ?? (declarator?.field('name')?.is('identifier') ? declarator.field('value') : undefined);
  return value && steps > 0 ? originOf(value, steps - 1) : node;
}

/** The list whose items a callback gets, as in `list.map(callback)`. */
function iteratedBy(callback: Node): Node | undefined {
  const call = callback.parent?.is('arguments') ? callback.parent.parent : undefined;
  return call && /^(map|flatMap|forEach|filter)$/.test(calleeName(call))
    ? call.field('function')?.field('object')
    : undefined;
}

/** Whether a value comes from a function's parameter, and so from a caller. */
export function comesFromCaller(node: Node, steps = MOST_STEPS): boolean {
  return node.find('identifier').some((identifier) => {
    const binding = bindingOf(identifier);
    if (!binding) return /^req(uest)?$/.test(identifier.text);
    const value = binding.is(...FUNCTIONS) ? iteratedBy(binding) : binding.field('value');
    // What an awaited call gives, such as a stored record, is not the text that it was asked with.
    if (value?.is('await_expression') && !/^await (req|request|ctx|c)\./.test(value.text)) return false;
    return value ? steps > 0 && comesFromCaller(value, steps - 1) : binding.is(...FUNCTIONS);
  });
}

/** A value that was put into a text, with the fixed text that comes before it. */
export interface Hole {
  value: Node;
  before: string;
}

function piecesOf(start: Node): (string | Node)[] {
  const pieces: (string | Node)[] = [];
  const pending = [start];
  // The bound also ends a text that is declared in terms of itself.
  for (let step = 0; pending.length > 0 && step < MOST_PIECES; step++) {
    const written = pending.pop() ?? start;
    const node = originOf(written);
    if (node.is('string')) pieces.push(node.text.slice(1, -1));
    else if (node.is('string_fragment', 'escape_sequence', 'number')) pieces.push(node.text);
    else if (isJoin(node)) pending.push(...node.children.toReversed());
    else pieces.push(written);
  }
  return pieces;
}

function isJoin(node: Node): boolean {
  return (
    node.is('template_string', 'template_substitution') ||
    (node.is('binary_expression') && node.field('operator')?.text === '+')
  );
}

/** The fixed text of a template or a concatenation, and the values that are not constants. */
export function builtText(node: Node): { text: string; holes: Hole[] } {
  let text = '';
  const holes: Hole[] = [];
  for (const piece of piecesOf(node)) {
    if (typeof piece === 'string') text += piece;
    else if (!/^([\w$]+\.)*[A-Z][A-Z\d_]+$/.test(piece.text)) holes.push({ value: piece, before: text.slice(-200) });
  }
  return { text, holes };
}

/** Whether a value has been through something that makes it harmless in any text. */
export function isEscaped(value: Node): boolean {
  return vocabulary().script.sanitisers.test(originOf(value).text.slice(0, 200));
}

/** Whether the sender of a request chose a value, which may have been put in a variable since. */
export function comesFromRequest(value: Node): boolean {
  const origin = originOf(value);
  const source = origin.is('identifier') ? bindingOf(origin)?.field('value') : origin;
  return vocabulary().script.sources.test(source?.text ?? '');
}
