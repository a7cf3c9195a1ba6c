import { type Finding, SEVERITIES, type Severity } from '../../core/finding.ts';
import { plural } from '../../core/strings.ts';

/** The share of the score that one finding leaves. */
const KEPT_SHARE: Record<Severity, number> = { critical: 0.7, important: 0.88, 'nice-to-have': 0.98 };

export function countBySeverity(findings: readonly Finding[]): Record<Severity, number> {
  const counts = { critical: 0, important: 0, 'nice-to-have': 0 };
  for (const { severity } of findings) counts[severity]++;
  return counts;
}

/** 100 with no finding, and never higher for one more. */
export function overallScore(findings: readonly Finding[]): number {
  const counts = countBySeverity(findings);
  return Math.round(SEVERITIES.reduce((score, severity) => score * KEPT_SHARE[severity] ** counts[severity], 100));
}

/** "3 findings (1 critical, 2 important)" or "No findings". */
export function describeFindings(findings: readonly Finding[]): string {
  if (findings.length === 0) return 'No findings';
  const counts = countBySeverity(findings);
  const parts = SEVERITIES.filter((severity) => counts[severity] > 0).map(
    (severity) => `${counts[severity].toLocaleString('en-US')} ${severity}`,
  );
  return `${plural(findings.length, 'finding')} (${parts.join(', ')})`;
}
