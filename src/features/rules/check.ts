import type { CheckResult, Scope } from '../../core/scope.ts';
import { evaluateRules } from './evaluate.ts';
import { loadRules } from './load.ts';
import { refuseBrokenRules } from './verify.ts';

/** Checks files against the project's own rules. A broken rule that is not off is an error. */
export async function checkRules(scope: Scope): Promise<CheckResult> {
  return evaluateRules(refuseBrokenRules(await loadRules(scope.workspace, scope)), scope);
}
