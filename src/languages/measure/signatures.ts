import { abbreviate } from '../../core/strings.ts';
import type { Node } from '../../core/syntax/tree.ts';

export interface Parameter {
  name: string;
  type?: string;
  byDefault?: Node;
  isOptional: boolean;
  /** Callers pass it by its place: it is neither keyword-only nor a rest parameter. */
  isPositional: boolean;
}

const RESTS = [
  'list_splat_pattern',
  'dictionary_splat_pattern',
  'rest_pattern',
  'variadic_parameter',
  'spread_parameter',
];
const SEPARATORS = ['keyword_separator', 'positional_separator'];

/** The field of a parent that names the function or class given to it. */
const NAMING_FIELDS: Record<string, string> = {
  variable_declarator: 'name',
  public_field_definition: 'name',
  field_definition: 'property',
  pair: 'key',
  assignment_expression: 'left',
};

/** A C declarator and those inside it, outermost first: the last is the name. */
function declarators(node: Node): Node[] {
  const inner = node.is('parenthesized_declarator') ? node.children[0] : node.field('declarator');
  return inner ? [inner, ...declarators(inner)] : [];
}

/** The node that names a function or class: its own name, or what it is assigned to. */
export function nameOf(node: Node, parent: Node | undefined): Node | undefined {
  if (node.is('impl_item')) return node.field('type')?.find('type_identifier')[0];
  const field = NAMING_FIELDS[parent?.kind ?? ''];
  const assigned = field ? parent?.field(field) : undefined;
  return node.field('name') ?? declarators(node).at(-1) ?? assigned?.field('property') ?? assigned;
}

export function callbackName(call: Node | undefined): string {
  const callee = call?.field('function') ?? call?.field('constructor');
  const name = callee && /^[\w$.]+$/.test(callee.text) ? callee.text : callee?.field('property')?.text;
  return name ? `${name} callback` : 'anonymous function';
}

function readParameter(node: Node, isKeywordOnly: boolean): Parameter {
  const target =
    node.field('name') ??
    node.field('pattern') ??
    node.field('left') ??
    declarators(node).at(-1) ??
    (node.is('typed_parameter') ? node.children[0] : undefined) ??
    (node.is('spread_parameter') ? node.children.at(-1) : undefined) ??
    node;
  const byDefault = node.field('value') ?? node.field('right');
  return {
    name: abbreviate(target.text.replace(/\s+/g, ' ')),
    type: node.field('type')?.text.replace(/^:\s*/, ''),
    byDefault,
    isOptional: byDefault !== undefined || node.is('optional_parameter'),
    isPositional: !isKeywordOnly && !target.is(...RESTS),
  };
}

export function parametersOf(routine: Node): Parameter[] {
  const holder = declarators(routine).findLast((node) => node.is('function_declarator')) ?? routine;
  const lone = holder.field('parameter');
  const parameters: Parameter[] = [];
  let isKeywordOnly = false;
  for (const node of lone ? [lone] : (holder.field('parameters')?.children ?? [])) {
    const parameter = readParameter(node, isKeywordOnly);
    // Go declares several at once, as in `a, b int`.
    const sharing = node.is('parameter_declaration') ? node.children.filter((child) => child.is('identifier')) : [];
    if (!node.is(...SEPARATORS, 'self_parameter', 'attribute_item') && !['void', 'this'].includes(parameter.name))
      parameters.push(parameter);
    for (const { text } of sharing.slice(1)) parameters.push({ ...parameter, name: text });
    isKeywordOnly ||= parameter.name.startsWith('*');
  }
  return parameters;
}
