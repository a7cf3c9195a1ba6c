import type { CheckResult, Scope } from '../../core/scope.ts';
import { evaluateRules } from './evaluate.ts';
import { withExamplesTried } from './examples.ts';
import { loadRules } from './load.ts';
import type { LoadedRule } from './rule.ts';
import { refuseBrokenRules } from './verify.ts';

/** Examples are run when a rule's own file is reviewed, so that a review of one edit does not pay for them. */
async function soundRules(scope: Scope): Promise<LoadedRule[]> {
  const isReviewed = ({ file }: LoadedRule): boolean => scope.isWholeProject === true || scope.files.includes(file);
  return refuseBrokenRules(
    await withExamplesTried(await loadRules(scope.workspace, scope), scope.workspace, scope, isReviewed),
  );
}

/** Checks files against the project's own rules. A broken rule that is not off is an error. */
export function checkRules(scope: Scope): Promise<CheckResult> {
  return evaluateRules(soundRules(scope), scope);
}
