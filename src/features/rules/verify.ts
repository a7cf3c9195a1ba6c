import { LRUCache } from 'lru-cache';
import type { Control } from '../../core/async.ts';
import { BylawError, invalidFile } from '../../core/errors.ts';
import { runJob } from '../../core/jobs/pool.ts';
import { plural } from '../../core/strings.ts';
import { checkPatternsJob } from './content/jobs.ts';
import { sentenceOf } from './parse.ts';
import type { LoadedRule, RuleProblem } from './rule.ts';
import { kindOf, type Rule } from './schema.ts';

export interface LoadedRules {
  rules: LoadedRule[];
  problems: RuleProblem[];
}

/** What is wrong with a pattern rule, or empty text. */
const patternFaults = new LRUCache<string, string>({ max: 5000 });

const keyOf = (rule: Rule): string => JSON.stringify([rule.language, kindOf(rule).value, rule.for]);

export function problemOf(
  { definition, file, line, state }: LoadedRule,
  message: string,
  suggestion: string,
): RuleProblem {
  return { file, line, state, message: `rule ${definition.id}: ${message}`, suggestion, ...sentenceOf(definition) };
}

/** Sets apart the rules that are wrong only among others, or in a parser's eyes. */
export async function verifyRules(candidates: readonly LoadedRule[], { signal }: Control): Promise<LoadedRules> {
  const hasPattern = ({ definition, state }: LoadedRule): boolean =>
    state !== 'off' && kindOf(definition).kind.patterns !== undefined;
  const unchecked = candidates
    .filter(hasPattern)
    .map(({ definition }) => definition)
    .filter((rule) => !patternFaults.has(keyOf(rule)));
  const faults = unchecked.length > 0 ? await runJob(checkPatternsJob, unchecked, { signal, urgent: true }) : [];
  for (const [index, rule] of unchecked.entries()) patternFaults.set(keyOf(rule), faults[index]);

  const result: LoadedRules = { rules: [], problems: [] };
  const firsts = new Map<string, LoadedRule>();
  for (const rule of candidates) {
    // A successor may restate a rule under its old id, both while it is proposed and once the old one is off.
    const key = `${rule.state} ${rule.definition.id}`;
    const first = rule.state === 'off' ? undefined : firsts.get(key);
    const fault = hasPattern(rule) && patternFaults.get(keyOf(rule.definition));
    if (first) {
      result.problems.push(
        problemOf(
          rule,
          `duplicate id; it is already used at ${first.file}:${first.line}.`,
          'Give each rule its own id.',
        ),
      );
    } else if (fault) {
      const suggestion = 'Write one whole expression or statement, with $X for one node and $$$ for several.';
      result.problems.push(problemOf(rule, fault, suggestion));
    } else {
      firsts.set(key, rule);
      result.rules.push(rule);
    }
  }
  return result;
}

/** The rules, if none that is in force is broken: a broken rule must never pass as a kept one. */
export function refuseBrokenRules({ rules, problems }: LoadedRules): LoadedRule[] {
  const [first, ...others] = problems.filter(({ state }) => state !== 'off');
  if (!first) return rules;
  const places = others.slice(0, 10).map(({ file, line }) => `${file}:${line}`);
  const more =
    others.length > 0
      ? [`${plural(others.length, 'other rule is', 'other rules are')} broken too: ${places.join(', ')}.`]
      : [];
  throw invalidFile(first.file, first.line, first.message, [first.suggestion, ...more]);
}

/** The same for rules that came as the argument `rules`, where a rule's line is its place in the list. */
export function refuseBrokenArgument({ rules, problems: [first] }: LoadedRules): LoadedRule[] {
  if (!first) return rules;
  throw new BylawError('invalid_argument', `rules[${first.line - 1}]: ${first.message}`, [first.suggestion]);
}
