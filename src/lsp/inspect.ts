import { isDeepStrictEqual } from 'node:util';
import { omit } from 'es-toolkit';
import { maskerFor } from '../catalog/pipeline/mask.ts';
import { reportError } from '../core/errors.ts';
import type { Finding } from '../core/finding.ts';
import { enforceSize } from '../core/limits.ts';
import { abbreviate } from '../core/strings.ts';
import type { Workspace } from '../core/workspace/workspace.ts';
import { whatIsDecided } from '../features/context/brief.ts';
import { loadDecisions } from '../features/decisions/load.ts';
import { withoutNoise } from '../features/review/habits.ts';
import { withoutBaseline } from '../features/review/project/baseline.ts';
import { isReviewed } from '../features/review/project/select.ts';
import { review } from '../features/review/review.ts';
import { unsavedScope } from '../features/review/unsaved.ts';
import { loadRules } from '../features/rules/load.ts';

/** Where a team wrote down what a rule enforces, and in which words. */
interface Origin {
  path: string;
  title?: string;
  sentence?: string;
}

export type Remark = Finding & { origin?: Origin };

/** What is known of an editor's text. It survives JSON. */
export interface Inspection {
  remarks: Remark[];
  warnings: string[];
  /** Why the text was not reviewed, and the line if the fault is in this file. */
  failure?: { message: string; line?: number };
}

async function withOrigins(workspace: Workspace, findings: readonly Finding[]): Promise<Remark[]> {
  if (findings.every(({ practice }) => practice)) return [...findings];
  const decisions = await loadDecisions(workspace);
  const { rules } = await loadRules(workspace, {}, decisions);
  return findings.map((finding) => {
    const rule = rules.find(({ definition, state }) => state !== 'off' && definition.id === finding.rule);
    if (!rule || finding.practice) return finding;
    const { source } = rule.definition;
    const path = source?.path ?? rule.file;
    const adr = decisions.adrs.find((each) => each.path === path);
    return {
      ...finding,
      origin: { path, title: adr?.title, sentence: source?.quote ?? (adr && abbreviate(whatIsDecided(adr), 400)) },
    };
  });
}

async function reviewBuffer(workspace: Workspace, path: string, text: string): Promise<Inspection> {
  if (!(await isReviewed(workspace, path))) return { remarks: [], warnings: [] };
  enforceSize('fileBytes', path, text);
  const warnings = new Set<string>();
  const scope = unsavedScope(workspace, path, text, { warn: (message) => warnings.add(message) });
  const { findings, skipped } = await review(scope);
  const fresh = await withoutBaseline(
    scope,
    findings.filter(({ file }) => file === path),
  );
  // A habit is shown at each place, since no place is the first to someone who scrolls.
  const shown = fresh.flatMap((finding) => withoutNoise([finding], workspace));
  const failed = skipped.find((entry) => entry.file === path && entry.failed);
  return {
    remarks: await withOrigins(workspace, shown),
    warnings: [...warnings],
    failure: failed && { message: failed.reason },
  };
}

/** Reviews a file as an editor holds it. A failure is part of the answer. */
export async function inspect(project: Workspace, path: string, text: string): Promise<Inspection> {
  const workspace = project.asOfNow();
  const failing = (error: unknown): Inspection => {
    const { message, suggestions, details } = reportError(error);
    const line = details.file === path && typeof details.line === 'number' ? details.line : undefined;
    return { remarks: [], warnings: [], failure: { message: [message, ...suggestions].join(' '), line } };
  };
  const plain = await reviewBuffer(workspace, path, text).catch(failing);
  try {
    const masked = await maskerFor([workspace], {})(plain);
    // A fix with a mask in it would damage the file.
    const isIntact = ({ fix }: Remark, index: number): boolean => isDeepStrictEqual(fix, plain.remarks[index]?.fix);
    return {
      ...masked,
      remarks: masked.remarks.map((remark, index) => (isIntact(remark, index) ? remark : omit(remark, ['fix']))),
    };
  } catch (error) {
    return failing(error);
  }
}
