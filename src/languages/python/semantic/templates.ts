import type { Node } from '../../../core/syntax/tree.ts';
import { allArguments, calledName, operatorOf, positional, receiver, stringValue, unwrap } from './expressions.ts';
import type { PythonFile } from './file.ts';

/** A value that is formatted into a string. */
export interface Hole {
  value: Node;
  /** The fixed text before it, with `…` for earlier holes. */
  before: string;
  /** The expression that does the formatting. */
  site: Node;
}

export interface Template {
  text: string;
  holes: Hole[];
}

type Piece = string | { value: Node; site: Node };

const MOST_STEPS = 200;

function fillIn(format: string, placeholder: RegExp, values: Node[], site: Node): Piece[] {
  return format.split(placeholder).flatMap((text, index, all): Piece[] => {
    const value = values[index] ?? values.at(-1);
    return index < all.length - 1 && value ? [text, { value, site }] : [text];
  });
}

function piecesOfCall(file: PythonFile, call: Node): Piece[] | undefined {
  const name = calledName(call);
  const owner = receiver(call);
  const inner = /^(strip|rstrip)$/.test(name) ? owner : /^(dedent|str)$/.test(name) ? positional(call)[0] : undefined;
  if (inner) return [{ value: inner, site: call }];
  const format = name === 'format' && owner ? stringValue(file.valueOf(owner)) : undefined;
  return format === undefined ? undefined : fillIn(format, /\{[^{}]*\}/, allArguments(call), call);
}

function piecesOfOperator(file: PythonFile, site: Node): Piece[] | undefined {
  const [left, right] = site.children;
  const operator = operatorOf(site);
  if (operator === '+') return site.children.map((value) => ({ value, site }));
  const format = operator === '%' && left ? stringValue(file.valueOf(left)) : undefined;
  if (format === undefined || !right) return undefined;
  return fillIn(format, /%(?:\(\w+\))?[sdr]/, right.is('tuple') ? right.children : [right], site);
}

function piecesOfName(file: PythonFile, name: Node): Piece[] | undefined {
  const bindings = file.lookUp(name).toReversed();
  if (bindings.length === 0 || bindings.some(({ kind }) => kind !== 'assignment' && kind !== 'increment'))
    return undefined;
  return bindings.flatMap(({ value }) => (value ? [{ value, site: value }] : []));
}

function piecesOf(file: PythonFile, node: Node): Piece[] | undefined {
  const fixed = stringValue(node);
  if (fixed !== undefined) return [fixed];
  if (node.is('concatenated_string')) return node.children.map((value) => ({ value, site: node }));
  if (node.is('binary_operator')) return piecesOfOperator(file, node);
  if (node.is('call')) return piecesOfCall(file, node);
  if (node.is('identifier')) return piecesOfName(file, node);
  // A template string keeps its values apart from its text.
  if (!node.is('string') || /^r?t/i.test(node.text)) return undefined;
  return node.children.flatMap((part): Piece[] => {
    const value = part.is('interpolation') ? part.children[0] : undefined;
    return value ? [{ value, site: node }] : part.is('string_content') ? [part.text] : [];
  });
}

/** A string as its fixed text and its holes, whether it is built by an f-string, `+`, `+=`, `%` or `format`. */
export function templateOf(file: PythonFile, expression: Node): Template {
  const template: Template = { text: '', holes: [] };
  const pending: Piece[] = [{ value: expression, site: expression }];
  for (let piece = pending.pop(), step = 0; piece !== undefined && step < MOST_STEPS; piece = pending.pop(), step++) {
    if (typeof piece === 'string') {
      template.text += piece;
      continue;
    }
    const { value, site } = piece;
    const pieces = piecesOf(file, unwrap(value))?.slice(0, MOST_STEPS);
    if (pieces) {
      // A variable that merely holds the value leaves the formatting where it was.
      const placed = pieces.map((inner) =>
        typeof inner !== 'string' && inner.site === inner.value ? { ...inner, site } : inner,
      );
      pending.push(...placed.reverse());
    } else {
      template.holes.push({ value, site, before: template.text });
      template.text += '…';
    }
  }
  return template;
}
