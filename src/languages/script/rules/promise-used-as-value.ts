import type { Node } from '../../../core/syntax/tree.ts';
import { before } from '../../tree-rule.ts';
import { asyncFunctionsOf, ownNodes, quote } from '../expressions.ts';
import type { Hit, ScriptRule } from '../rule.ts';

function isTested(value: Node): boolean {
  const { parent } = value;
  if (parent?.is('unary_expression')) return parent.text.startsWith('!');
  if (parent?.is('parenthesized_expression')) return parent.parent?.is('if_statement', 'while_statement') === true;
  if (parent?.is('binary_expression'))
    return /^(&&|\|\|)$/.test(parent.field('operator')?.text ?? '') && isTested(parent);
  return parent?.is('ternary_expression') === true && parent.children[0] === value;
}

function hitAt(call: Node, use: Node): Hit {
  return {
    at: use,
    issue: `${quote(call.field('function'))} gives a promise that is tested without \`await\`, and a promise is always truthy.`,
    rewrite: { description: 'Await it', edits: [[before(call), 'await ']] },
    ifPromise: call,
  };
}

function inCondition(statement: Node): Hit[] {
  const test = statement.field('condition');
  if (!test || !/\w\(/.test(test.text) || test.text.includes('await')) return [];
  return test
    .find('call_expression')
    .filter(isTested)
    .map((call) => hitAt(call, call));
}

function throughVariable(fn: Node, declaration: Node): Hit[] {
  const name = /^const (\w+) = [\w.]+\(/.exec(declaration.text)?.[1];
  if (!name || !(fn.text.includes(`!${name}`) || fn.text.includes(`if (${name}`))) return [];
  // A promise that is awaited later may be tested for having been started.
  if (new RegExp(`await ${name}\\b|\\b${name}\\??\\.then`).test(fn.text)) return [];
  const call = declaration.children[0]?.field('value');
  const use = declaration.parent?.findNamed(name).find(isTested);
  return call && use ? [hitAt(call, use)] : [];
}

export const promiseUsedAsValue: ScriptRule = {
  name: 'promise-used-as-value',
  check: (file) =>
    asyncFunctionsOf(file).flatMap((fn) => [
      ...ownNodes(fn, 'if_statement').flatMap(inCondition),
      ...ownNodes(fn, 'lexical_declaration').flatMap((declaration) => throughVariable(fn, declaration)),
    ]),
};
