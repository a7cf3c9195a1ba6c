import type { Node } from '../../../core/syntax/tree.ts';
import type { Step } from '../../flow/graph.ts';
import type { ParsedFile } from '../../language.ts';
import { nodesWith } from '../../tree-rule.ts';
import { flowAround } from '../control.ts';
import { bindingOf, FUNCTIONS, quote } from '../expressions.ts';
import type { Hit, ScriptRule } from '../rule.ts';

const LOOKUP = /^(await )?[\w.]*(find|get|load|fetch|query)\w*\(/i;
const OF_TEXT = /\.(includes|startsWith|endsWith|trim|split|replace|match|toLowerCase|length)$/;
const NULL_TEST = /\bif \(!(\w+)(?:\)| \|\|)/g;
const ENVIRONMENT_MEMBER = /process\.env\.(?!NODE_ENV|PATH\b|HOME\b)([A-Z]\w*)\.\w/;

/** A member that is taken on every path to the test that asks whether there is a value at all. */
function useBefore(test: Node, name: string): Node | undefined {
  const variable = test.findNamed(name)[0];
  const declarator = variable && bindingOf(variable);
  const owner = test.closest(...FUNCTIONS);
  if (!declarator?.parent?.text.startsWith(`const ${name} `) || !LOOKUP.test(declarator.field('value')?.text ?? ''))
    return undefined;
  if (/OrThrow|OrFail/.test(declarator.text)) return undefined;
  const [first] = declarator.parent.parent?.findNamed(name).filter(({ start }) => start > declarator.end) ?? [];
  const use = first?.parent;
  if (!use?.text.startsWith(`${name}.`) || use.start > test.start || use.closest(...FUNCTIONS) !== owner)
    return undefined;
  const flow = flowAround(test);
  const step = flow.stepAt(use);
  return flow.isGuarded(test, (other: Step) => other === step) ? use : undefined;
}

function* unsetVariables(file: ParsedFile): Generator<Hit> {
  for (const member of nodesWith(file, ['member_expression'], ENVIRONMENT_MEMBER)) {
    const variable = member.field('object')?.text ?? '';
    const name = /^process\.env\.(\w+)$/.exec(variable)?.[1];
    // Any other mention may be a test or a default.
    if (!name || new RegExp(`\\b${name}\\b(?!\\.\\w)`).test(file.text)) continue;
    yield {
      at: member,
      issue: `${quote(member)} throws when the variable is not set, because \`${variable}\` is then undefined.`,
      advice: 'Give it a default with `??`, or test it at start and say which variable is missing.',
    };
  }
}

export const uncheckedNull: ScriptRule = {
  name: 'unchecked-null',
  *check(file) {
    yield* unsetVariables(file);
    const isUsedEarlier = ({ 1: name, index }: RegExpExecArray): boolean => {
      const earlier = file.text.slice(Math.max(index - 2000, 0), index);
      const declared = earlier.lastIndexOf(`const ${name} `);
      return declared >= 0 && earlier.includes(`${name}.`, declared);
    };
    if (![...file.text.matchAll(NULL_TEST)].some(isUsedEarlier)) return;
    for (const statement of file.tree().root.find('if_statement')) {
      const name = /^if \(!(\w+)(?:\)| \|\|)/.exec(statement.text)?.[1];
      const test = name ? statement.field('condition') : undefined;
      const use = name && test && useBefore(test, name);
      if (!use) continue;
      const { line } = file.lines().position(statement.start);
      yield {
        at: use,
        // Of a text, the test may only ask whether it is empty.
        severity: OF_TEXT.test(use.text) ? 'nice-to-have' : undefined,
        issue: `${quote(use)} is read before line ${line} tests whether \`${name}\` is null or undefined.`,
      };
    }
  },
};
