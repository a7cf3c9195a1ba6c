import type { Finding } from '../../core/finding.ts';
import { type Scope, textOf } from '../../core/scope.ts';
import { languageOfFile } from '../../languages/index.ts';
import { SECRET_RULE } from './rule-names.ts';

const LICENCE_FILES = ['LICENSE', 'LICENSE.md', 'LICENSE.txt', 'LICENCE', 'COPYING'];
const IS_OPEN = /Permission is hereby granted|Redistribution and use|Apache License|Public License/i;
const OF_API_KEY =
  /^A secret \(api-key\)|^(A secret \((secret|token)\).*|The) value of `\w*(api_secret_key|(api|auth|app)_?key|(api|client|consumer)_?(secret|token))`/i;

/**
 * An open-source application ships its own key for a public service, such as a film database, to every user.
 * A key of a known provider's shape is no such thing.
 */
export function playDownShippedKeys(findings: Finding[], file: string, scope: Scope): Finding[] {
  const isKey = ({ rule, issue }: Finding): boolean => rule === SECRET_RULE && OF_API_KEY.test(issue);
  if (scope.isPasted || !findings.some(isKey) || !languageOfFile(file)) return findings;
  if (!LICENCE_FILES.some((name) => IS_OPEN.test(textOf(scope, name)))) return findings;
  const graver = new Set(
    findings
      .filter((found) => found.rule === SECRET_RULE && found.severity === 'critical' && !isKey(found))
      .map(({ line }) => line),
  );
  return findings.map((found) =>
    isKey(found) && !graver.has(found.line) ? { ...found, severity: 'nice-to-have' } : found,
  );
}
