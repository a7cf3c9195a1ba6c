import type { Node } from '../../../core/syntax/tree.ts';
import { vocabulary } from '../../flow/vocabulary.ts';
import type { Binding } from './bindings.ts';
import {
  allArguments,
  COMPREHENSIONS,
  calledName,
  isLiteral,
  positional,
  receiver,
  unwrap,
  variablesIn,
} from './expressions.ts';
import type { PythonFile } from './file.ts';

/** Where a value comes from: a parameter, a name from outside, or a call that may do anything to its input. */
export interface Origin {
  node: Node;
  binding?: Binding;
}

const MOST_STEPS = 200;
const MIXERS = [
  ...['binary_operator', 'boolean_operator', 'concatenated_string', 'list', 'tuple', 'set', 'dictionary'],
  ...['list_splat', 'dictionary_splat', 'expression_list'],
];

function callInputs(call: Node): Node[] | undefined {
  const { keepsArguments, keepsObject } = vocabulary().python;
  const name = calledName(call);
  const owner = keepsObject.test(name) ? receiver(call) : undefined;
  if (!owner && !keepsArguments.test(name)) return undefined;
  const inputs = name === 'format' ? allArguments(call) : keepsArguments.test(name) ? positional(call) : [];
  // The object of `join` is only a separator, or `os.path`.
  return owner && name !== 'join' ? [owner, ...inputs] : inputs;
}

/** The expressions whose text ends up in this one, or nothing if it is an origin. */
function inputsOf(node: Node): (Node | undefined)[] | undefined {
  if (node.is(...MIXERS)) return node.children;
  if (node.is('string'))
    return node.children.filter((part) => part.is('interpolation')).map((part) => part.children[0]);
  if (node.is('conditional_expression')) return [node.children[0], node.children[2]];
  if (node.is('pair', 'keyword_argument')) return [node.field('value')];
  if (node.is('subscript', ...COMPREHENSIONS)) return [node.children[0]];
  // The `name` of a path has lost its folders.
  const isBaseName = node.is('attribute') && /\)\.(name|stem|suffix)$/.test(node.text);
  if (node.is('attribute') && !isBaseName) return [node.children[0]];
  return node.is('call') ? callInputs(node) : undefined;
}

/** Follows a value back through variables and string operations. Literals are left out. */
export function originsOf(file: PythonFile, expression: Node, throughAnyCall = false): Origin[] {
  const origins: Origin[] = [];
  const pending = new Set([expression]);
  const follow = (input: Node | undefined): void => {
    if (input && pending.size < MOST_STEPS) pending.add(input);
  };
  const followName = (node: Node): void => {
    const bindings = file.lookUp(node);
    if (bindings.length === 0) origins.push({ node });
    for (const binding of bindings) {
      if (binding.kind === 'parameter' || !binding.value || binding.node.parent?.is('except_clause')) {
        origins.push({ node, binding });
      } else follow(binding.value);
    }
  };
  for (const next of pending) {
    const node = unwrap(next);
    if (node.is('identifier')) followName(node);
    else if (!isLiteral(node)) {
      const inputs = throughAnyCall ? variablesIn(node) : inputsOf(node);
      if (inputs) inputs.forEach(follow);
      else origins.push({ node });
    }
  }
  return origins;
}

/** Whether a value is chosen by whoever calls the function. In a fragment, an unknown variable is taken to be. */
export function isFromCaller({ node, binding }: Origin): boolean {
  if (!binding)
    return node.is('identifier') && /^[a-z]/.test(node.text) && !/^(self|os|settings|config)$/.test(node.text);
  return binding.kind === 'parameter' && !/^(self|cls)$/.test(binding.name);
}
