import type { Node } from '../../../core/syntax/tree.ts';
import { vocabulary } from '../../flow/vocabulary.ts';
import type { ParsedFile } from '../../language.ts';
import { bindingOf, calleeName, FUNCTIONS } from '../expressions.ts';
import { definitionOf, outlineOf, typeNamed } from './describe.ts';
import { type Definition, follow, type Promised, type Reference } from './reference.ts';

const CAN_FAIL: Promised = { waits: true, catches: false };

function localDefinition(name: Node): Definition {
  const binding = bindingOf(name);
  if (!binding || (binding.closest('statement_block', ...FUNCTIONS) === undefined && !binding.is(...FUNCTIONS)))
    return { is: { name: name.text } };
  if (!binding.is(...FUNCTIONS)) return binding.field('name')?.is('identifier') ? definitionOf(binding) : {};
  if (binding.field('name')?.text === name.text) return definitionOf(binding);
  const parameter = binding.field('parameters')?.children.find((node) => node.field('pattern')?.text === name.text);
  const type = parameter?.field('type');
  return type?.children[0]?.is('function_type') && parameter ? definitionOf(parameter) : { is: typeNamed(type) };
}

function classAround(self: Node): string | undefined {
  const owner = self.closest('class_body', 'function_declaration', 'function_expression', 'object');
  return owner?.is('class_body') ? (owner.parent?.field('name')?.text ?? 'default') : undefined;
}

function headOf(callee: Node): Node | undefined {
  let head: Node | undefined = callee;
  while (head && !head.is('identifier', 'this', 'super')) head = head.children[0];
  return head;
}

function definitionAt(head: Node | undefined): Definition {
  const owner = head?.is('this') ? classAround(head) : undefined;
  if (owner) return { is: { name: owner } };
  return head?.is('identifier') ? localDefinition(head) : {};
}

/** `response.json()`, where the response has come from a request. */
function readsResponse(call: Node, head: Node | undefined): boolean {
  const source =
    head?.is('identifier') &&
    /^(json|text|blob|arrayBuffer)$/.test(calleeName(call)) &&
    bindingOf(head)?.field('value');
  return Boolean(source && /^await \w*[fF]etch\(/.test(source.text));
}

/** What a call gives, if this file can tell, or else the imported name that could. */
export function promiseFrom(file: ParsedFile, call: Node): Promised | Reference | undefined {
  const callee = call.is('call_expression') ? call.field('function') : undefined;
  if (!callee || !/^[\w$#.?!\s]+$/.test(callee.text)) return undefined;
  const members = callee.text.match(/[\w$#]+/g)?.slice(1) ?? [];
  const head = headOf(callee);
  if (readsResponse(call, head)) return CAN_FAIL;
  const { promised, is } = definitionAt(head);
  if (!is) return members.length === 0 ? promised : undefined;
  const name = [is.name, ...members].filter(Boolean).join('.');
  const found = is.from ? { from: is.from, name } : follow((key) => outlineOf(file).get(key), name);
  if (!found || 'waits' in found) return found;
  return promisedByLibrary(found) ?? (found.from ? found : undefined);
}

function promisedByLibrary({ from = '', name }: Reference): Promised | undefined {
  return vocabulary().script.promises.test(`${from} ${name}`) ? CAN_FAIL : undefined;
}
