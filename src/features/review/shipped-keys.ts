import type { Finding } from '../../core/finding.ts';
import { type Scope, textOf } from '../../core/scope.ts';
import { languageOfFile } from '../../languages/index.ts';
import { SECRET_RULE } from './rule-names.ts';

const LICENCE_FILES = ['LICENSE', 'LICENSE.md', 'LICENSE.txt', 'LICENCE', 'COPYING'];
const IS_OPEN = /Permission is hereby granted|Redistribution and use|Apache License|Public License/i;
const OF_SERVICE =
  /^A secret \((api-key|token)\)|value of `\w*(api_secret_key|(api|auth|app)_?key|(api|client|consumer)_?secret|token)`/i;
/** The settings of a running installation, unlike those that others are meant to copy and change. */
const IN_USE = /(^|\/)\.env|prod/i;

/**
 * An open-source application ships its own key for a public service, such as a film database, to every user, and
 * settings with sample passwords. A key of a known provider's shape is no such thing.
 */
export function playDownShippedKeys(findings: Finding[], file: string, scope: Scope): Finding[] {
  const isKey = ({ rule, issue, severity }: Finding): boolean =>
    rule === SECRET_RULE &&
    (issue.startsWith('The value') || severity === 'important') &&
    (languageOfFile(file) ? OF_SERVICE.test(issue) : !IN_USE.test(file));
  if (scope.isPasted || !findings.some(isKey)) return findings;
  if (!LICENCE_FILES.some((name) => IS_OPEN.test(textOf(scope, name)))) return findings;
  return findings.map((found) => (isKey(found) ? { ...found, severity: 'nice-to-have' } : found));
}
