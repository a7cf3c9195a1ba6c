import { contains, type Node } from '../../../core/syntax/tree.ts';
import type { Step } from '../../flow/graph.ts';
import type { Hit, Rule } from '../rule.ts';
import type { Binding } from '../semantic/bindings.ts';
import { flowOf, mentionsOf } from '../semantic/control.ts';
import { COMPREHENSIONS, indexOfName } from '../semantic/expressions.ts';
import type { PythonFile } from '../semantic/file.ts';
import { indentationAt, mayOutliveBlock } from '../semantic/indentation.ts';
import type { Scope } from '../semantic/scope.ts';

/** Each name costs a search of the function's paths. */
const MOST_NAMES = 200;

/** The names that are only assigned, first inside a nested block, and appear after that block. */
function candidatesIn(file: PythonFile, scope: Scope): [string, Binding[]][] {
  const { text } = scope.node;
  if (!scope.isFunction || !/\b(if|try)\b/.test(text)) return [];
  if (/\b(global|nonlocal|locals|NameError|UnboundLocalError)\b/.test(text)) return [];
  const candidates: [string, Binding[]][] = [];
  for (const [name, bindings] of scope.assigned) {
    const [first] = bindings;
    if (!first || !/^\w+$/.test(name) || bindings.some(({ node }) => !node.is('assignment', 'augmented_assignment')))
      continue;
    const ownLevel = indentationAt(file.text, scope.body.start);
    if (mayOutliveBlock(text, first.node.start - scope.start, name, ownLevel) && scope.named(name)?.[0] === first)
      candidates.push([name, bindings]);
    if (candidates.length === MOST_NAMES) break;
  }
  return candidates;
}

/** A use under a condition of its own may be reached only when the name was bound, which paths alone cannot tell. */
function isConditional(use: Node, binding: Node): boolean {
  let inner = use;
  for (const outer of use.ancestors()) {
    if (contains(outer, binding)) return outer.is('if_statement');
    const isChoice = outer.is(
      'if_statement',
      'boolean_operator',
      'match_statement',
      'for_statement',
      'while_statement',
    );
    if ((isChoice && outer.children[0] !== inner) || outer.is('conditional_expression')) return true;
    if (outer.is(...COMPREHENSIONS) && outer.children[0] === inner) return true;
    inner = outer;
  }
  return false;
}

/** Whether an earlier test can have left already in the cases that bind nothing. */
function isRuledOut(scope: Scope, test: Node, use: Node): boolean {
  const words = new Set(test.find('identifier').map(({ text }) => text));
  return scope
    .own('if_statement')
    .some(
      (other) =>
        other.start < use.start &&
        !contains(other, test) &&
        /\b(return|raise|continue|break)\b/.test(other.text) &&
        other.children[0]?.find('identifier').some(({ text }) => words.has(text)),
    );
}

/** A handler that hands its exception to anything but a logger, or calls a helper about errors, may not come back. */
function mayRaiseAgain({ kind, node }: Step): boolean {
  const last = kind === 'caught' ? node?.children.at(-1)?.children.at(-1)?.text : undefined;
  const [, callee = '', given = ''] = /^(?:await )?([\w.]+)\((.*)/s.exec(last ?? '') ?? [];
  const caught = /\bas (\w+):/.exec(node?.text ?? '')?.[1];
  if (!last || /log|print|warn|capture|append|traceback/i.test(callee)) return false;
  return /error|exception|fail|retry/i.test(callee) || (caught !== undefined && indexOfName(given, caught) >= 0);
}

/** After one `try` has failed, a later one that catches everything was going to fail anyway. */
function isCaught(use: Step | undefined, fork: Node): boolean {
  const catchesAll = ({ node }: Step): boolean =>
    /^except( Exception\b|:)/.test(node?.text ?? '') && !contains(node?.parent ?? fork, fork);
  return fork.is('try_statement') && use?.handlers.some(catchesAll) === true;
}

/** A task's `retry` raises. */
const retries = ({ kind, node }: Step): boolean => kind === 'runs' && /^self\.[\w.]*retry\(/.test(node?.text ?? '');

function unboundUse(file: PythonFile, scope: Scope, name: string, bindings: Binding[]): Hit | undefined {
  const flow = flowOf(scope);
  const binders = new Set(bindings.filter(({ kind }) => kind !== 'increment').map(({ node }) => flow.stepAt(node)));
  // Loops are taken to run, and a chain of `elif` or `case` to cover all that can occur.
  const isImplausible = ({ kind, node }: Step): boolean =>
    kind === 'exhausted'
      ? bindings.some((binding) => node?.parent && contains(node.parent, binding.node))
      : kind === 'failed' &&
        !(node?.parent?.is('if_statement') || node?.parent?.parent?.children.at(-1) !== node?.parent);
  const stops = (step: Step): boolean =>
    binders.has(step) || isImplausible(step) || mayRaiseAgain(step) || retries(step);
  const unbound = flow.reach(flow.entry, stops);
  const first = bindings[0]?.node ?? scope.node;
  const mayMention = (step: Step): boolean =>
    step.kind === 'runs' &&
    step.node !== undefined &&
    step.node.end > first.end &&
    !binders.has(step) &&
    indexOfName(step.node.text, name) >= 0;
  if (![...unbound].some(mayMention)) return undefined;
  const use = mentionsOf(scope.body, name).find((mention) => {
    const step = flow.stepAt(mention);
    return (
      mention.start > first.end && step && unbound.has(step) && !binders.has(step) && file.scopeOf(mention) === scope
    );
  });
  if (!use || use.parent?.is('dotted_name') || isConditional(use, first)) return undefined;
  const fork = [...first.ancestors()].findLast(
    (outer) =>
      outer.is('if_statement', 'try_statement') &&
      !contains(outer.children[outer.is('try_statement') ? 0 : 1] ?? outer, use),
  );
  const test = fork?.field('condition');
  if (!fork || (test && isRuledOut(scope, test, use))) return undefined;
  const when = test ? `on one path through \`if ${test.text.split('\n')[0]}\`` : 'on one path through the `try`';
  // In a handler, the failure that is expected may well come after the assignment.
  // Separate conditions that each assign it may cover every case between them.
  const isAlone = bindings.every(({ node }) => contains(fork, node) || node.start > use.start);
  const isCertain =
    isAlone &&
    !contains(fork, use) &&
    !fork.closest('for_statement', 'while_statement') &&
    !isCaught(flow.stepAt(use), fork);
  return {
    at: use,
    issue: `\`${name}\` is unbound ${when}, so this line raises \`UnboundLocalError\`.`,
    severity: isCertain ? undefined : 'nice-to-have',
  };
}

export const possiblyUnbound: Rule = {
  name: 'possibly-unbound',
  *check(file) {
    const scopes = file.mayHold(/^[ \t]+(if|try)\b/m) && file.mayHold('=') ? file.scopes : [];
    for (const scope of scopes) {
      for (const [name, bindings] of candidatesIn(file, scope)) {
        const hit = unboundUse(file, scope, name, bindings);
        if (hit) yield hit;
      }
    }
  },
};
