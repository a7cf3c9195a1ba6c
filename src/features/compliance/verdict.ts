/** Worst first. `baselined` is broken too, but only in places that the baseline holds. */
export const VERDICTS = ['broken', 'baselined', 'invalid', 'stale', 'unchecked', 'off', 'kept'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Judged {
  verdict: Verdict;
  reason: string;
  evidence: { file: string; line: number; message: string }[];
}

export const isBroken = ({ verdict }: Pick<Judged, 'verdict'>): boolean =>
  verdict === 'broken' || verdict === 'baselined';

export function byVerdict(a: Pick<Judged, 'verdict'>, b: Pick<Judged, 'verdict'>): number {
  return VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict);
}
