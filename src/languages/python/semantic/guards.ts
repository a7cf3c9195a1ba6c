import type { Node } from '../../../core/syntax/tree.ts';
import type { Step } from '../../flow/graph.ts';
import { vocabulary } from '../../flow/vocabulary.ts';
import { flowOf } from './control.ts';
import { calledName, operatorOf, unwrap } from './expressions.ts';
import type { PythonFile } from './file.ts';
import { type Origin, originsOf } from './flow.ts';

/** Tests of emptiness, of a scheme or of an extension leave the rest of the text free. */
const PROVES_NOTHING =
  /[=!]= (""|''|None)|startswith\(\(?["']https?(:\/\/)?["']|\.(scheme|suffix) (not in|in|[=!]=)|endswith\(\(?["']\.\w+["']|^len\(/;
/** These vouch by their answer, so calling one and going on regardless proves nothing. */
const ONLY_ANSWERS = /^(is_?|starts|ends)|match$|^search$/;
const FORBIDS = /unsafe|invalid|private|loopback|blocked|forbidden|denied/i;

type Concerns = (code: Node) => boolean;

function comparisonVouches(test: Node, outcome: boolean): boolean {
  const operator = operatorOf(test);
  if (/^is/.test(operator)) return /match|search/.test(test.text) && outcome === (operator === 'is not');
  // `".." in name` looks for what is forbidden, and `name in ALLOWED` for what is allowed.
  const seeksBad = /in$/.test(operator) && (test.children[0]?.is('string') || /block|deny|forbid/i.test(test.text));
  return /^(in|not in|==|!=)$/.test(operator) && outcome === (/^(in|==)$/.test(operator) !== seeksBad);
}

function answerVouches(test: Node, outcome: boolean): boolean {
  const name = test.is('call') ? calledName(test) : test.text;
  if (FORBIDS.test(name) || (/^startswith$/.test(name) && /\(["'][./]/.test(test.text) && !outcome)) return !outcome;
  if (/^(any|all)$/.test(name)) return / in .* in |match|with\(/.test(test.text);
  // A pattern may describe what is allowed or what is not.
  return (outcome || name === 'search') && (vocabulary().python.validators.test(name) || /is_global$/.test(name));
}

/** Whether this outcome of a test shows the value to be one of those that are allowed. */
function vouches(file: PythonFile, written: Node, outcome: boolean, concerns: Concerns): boolean {
  const test = file.valueOf(written);
  if (test.is('not_operator')) return test.children.some((inner) => vouches(file, inner, !outcome, concerns));
  if (test.is('boolean_operator')) {
    const holds = (side: Node): boolean => vouches(file, side, outcome, concerns);
    // In `name and name not in ALLOWED`, the first side only lets an empty value through.
    const tells = test.children.filter((side) => !side.is('identifier'));
    return (operatorOf(test) === 'and') === outcome
      ? test.children.some(holds)
      : tells.length > 0 && tells.every(holds);
  }
  if (PROVES_NOTHING.test(test.text) || !concerns(test)) return false;
  if (test.is('comparison_operator')) return comparisonVouches(test, outcome);
  return answerVouches(test, outcome);
}

function callVouches(statement: Node, concerns: Concerns): boolean {
  const isValidator = (call: Node): boolean =>
    vocabulary().python.validators.test(calledName(call)) && !ONLY_ANSWERS.test(calledName(call));
  return (
    statement.is('expression_statement') &&
    statement.find('call').some((call) => isValidator(call) && concerns(unwrap(call)))
  );
}

/** Whether every path to a use has tested the value and left if it failed, or has given it to a validator that raises. */
export function isChecked(file: PythonFile, { node, binding }: Origin, use: Node): boolean {
  const isSame = (other: Origin): boolean => (binding ? other.binding === binding : other.node.text === node.text);
  const concerns: Concerns = (code) => originsOf(file, code, true).some(isSame);
  const guards = ({ kind, node: code }: Step): boolean => {
    if (!code || code.start >= use.start) return false;
    if (kind === 'runs') return callVouches(code, concerns);
    // A loop that tests each item has tested them all once it is through.
    if (kind === 'exhausted')
      return code.parent !== undefined && /\b(raise|return)\b/.test(code.parent.text) && concerns(code);
    return (kind === 'passed' || kind === 'failed') && vouches(file, code, kind === 'passed', concerns);
  };
  return flowOf(file.scopeOf(use)).isGuarded(use, guards);
}
