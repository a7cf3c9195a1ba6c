import { yieldIfBusy } from '../../core/async.ts';
import { compareFindings } from '../../core/finding.ts';
import type { CheckResult, Scope } from '../../core/scope.ts';
import { groupBy } from '../../core/strings.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import { Evaluation } from './evaluation.ts';
import { CONVENTIONS, checkFileRules } from './kinds/files.ts';
import { reportIfStale } from './kinds/stale.ts';
import type { LoadedRule } from './rule.ts';
import { kindOf, type Rule, type RuleKind } from './schema.ts';

type Evaluator = (rules: LoadedRule[], evaluation: Evaluation) => Promise<void>;

const imports: Evaluator = async (...args) => (await import('./kinds/imports.ts')).checkImportRules(...args);
const content: Evaluator = async (...args) => (await import('./kinds/content.ts')).checkContentRules(...args);
const manifests: Evaluator = async (...args) => (await import('./kinds/dependencies.ts')).checkDependencyRules(...args);

/** Rules that need the same facts are evaluated together, so that each file is read and parsed once. */
const EVALUATORS: Record<RuleKind, Evaluator> = {
  'forbid-import': imports,
  layers: imports,
  independent: imports,
  'no-cycles': imports,
  'forbid-pattern': content,
  'require-pattern': content,
  'forbid-text': content,
  'require-text': content,
  'forbid-dependency': manifests,
  'require-dependency': manifests,
  'file-names': checkFileRules,
  'require-file': checkFileRules,
  'forbid-file': checkFileRules,
};

function evaluatorOf(rule: Rule): Evaluator {
  const names = rule['file-names'];
  // A team's regular expression runs only in an analyser.
  return names && !CONVENTIONS.has(names) ? content : EVALUATORS[kindOf(rule)];
}

/** Checks a scope against valid rules, saved or not. A finding's `rule` is its rule's id. Rules that are off find nothing. */
export async function evaluateRules(rules: readonly LoadedRule[], scope: Scope): Promise<CheckResult> {
  const active = rules.filter(({ state }) => state !== 'off');
  if (active.length === 0) return { findings: [], examined: [], skipped: [] };

  const evaluation = new Evaluation(scope, await projectFiles(scope), rules);
  for (const rule of active.filter((rule) => evaluation.coversRule(rule))) {
    await yieldIfBusy(scope.signal);
    reportIfStale(rule, evaluation);
  }
  for (const [evaluate, group] of groupBy(active, ({ definition }) => evaluatorOf(definition)))
    await evaluate(group, evaluation);

  const { findings, examined, skipped, inScope } = evaluation;
  return {
    findings: findings.sort(compareFindings),
    examined: [...examined].filter((path) => inScope.has(path) && !skipped.has(path)),
    skipped: [...skipped.values()],
  };
}
