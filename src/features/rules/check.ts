import type { CheckResult, Scope } from '../../core/scope.ts';
import { evaluateRules } from './evaluate.ts';
import { loadRules } from './load.ts';
import { refuseBrokenRules } from './verify.ts';

/** Checks files against the project's own rules. A broken rule that is not off is an error. */
export function checkRules(scope: Scope): Promise<CheckResult> {
  return evaluateRules(loadRules(scope.workspace, scope).then(refuseBrokenRules), scope);
}
