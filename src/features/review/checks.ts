import { BylawError } from '../../core/errors.ts';
import type { CheckResult, Scope } from '../../core/scope.ts';
import { didYouMean } from '../../core/suggest.ts';
import { checkRules } from '../rules/check.ts';
import { checkPractices } from './practices-check.ts';
import { checkSecrets } from './secrets-check.ts';

export interface Check {
  /** Its name in `--only`. */
  name: string;
  /** It judges a file by its place in the project, so it cannot judge code without a path. */
  needsPath?: boolean;
  run(scope: Scope): Promise<CheckResult>;
}

export const CHECKS: readonly Check[] = [
  { name: 'practices', run: checkPractices },
  { name: 'decisions', needsPath: true, run: checkRules },
  { name: 'secrets', run: checkSecrets },
];

export function checksNamed(names: readonly string[] | undefined): readonly Check[] {
  const known = CHECKS.map(({ name }) => name);
  const unknown = names?.length === 0 ? '' : names?.find((name) => !known.includes(name));
  if (unknown === undefined) return CHECKS.filter(({ name }) => !names || names.includes(name));
  throw new BylawError('invalid_argument', `There is no check named "${unknown}".`, [
    ...didYouMean(unknown, known),
    `Choose from ${known.join(', ')}.`,
  ]);
}
