import { type Control, mapConcurrently } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import type { Finding } from '../../../core/finding.ts';
import { stageFiles } from '../../../core/git/git.ts';
import { type Scope, type Skipped, skip } from '../../../core/scope.ts';
import { groupBy } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { checksOf, importLanguageOf } from '../../../languages/index.ts';
import { checksNamed } from '../checks.ts';
import { fixText } from '../fixer.ts';
import { review } from '../review.ts';
import { outsideUse } from '../safe-fixes.ts';
import { findingsOrFailure, unsavedScope } from '../unsaved.ts';
import { withoutBaseline } from './baseline.ts';
import { type SelectOptions, selectFiles } from './select.ts';

export interface FixOptions extends SelectOptions {
  only?: readonly string[];
  dryRun?: boolean;
}

export interface FixedFile {
  file: string;
  /** The findings that went, at their old places. */
  fixed: Finding[];
  before: string;
  after: string;
}

/** Only a language with a reviewer can be parsed again to verify a fix. */
export function hasSafeFix({ fix, file }: Finding): boolean {
  return fix?.safe === true && checksOf(importLanguageOf(file ?? '')) !== undefined;
}

async function fixFile(
  scope: Scope,
  file: string,
  wants: (finding: Finding) => boolean,
  dryRun: boolean,
): Promise<FixedFile[]> {
  const { workspace, isUsedOutside } = scope;
  const results: FixedFile[] = [];
  const fix = async (before: string): Promise<string> => {
    const { text, fixed } = await fixText(before, {
      review: async (text) =>
        findingsOrFailure(await review({ ...unsavedScope(workspace, file, text, scope), isUsedOutside }), file),
      wants,
    });
    if (text !== before) results.push({ file, fixed, before, after: text });
    return text;
  };
  if (dryRun) await fix(workspace.read(file).text);
  else await workspace.update(file, (current) => current && fix(current.text));
  return results;
}

/** The person asked for this, so it is their own `git add`, with the filters that their repository needs. */
async function stage(root: string, files: readonly string[]): Promise<void> {
  const { exitCode } = await stageFiles(root, files, ['--force'], { asUser: 'all' });
  if (exitCode !== 0)
    throw new BylawError('unavailable', 'The files were fixed, but git could not stage them.', [
      'Run "git add" on them.',
    ]);
}

/** Applies the safe fixes, each verified by a new review. With `staged`, the fixed files are staged again. */
export async function fixProject(
  workspace: Workspace,
  options: FixOptions,
  control: Control = {},
): Promise<{ files: FixedFile[]; skipped: Skipped[] }> {
  const selected = (await selectFiles(workspace, options, control)).scope;
  const scope = { ...selected, isUsedOutside: await outsideUse(selected) };
  const result = await review(scope, checksNamed(options.only));
  const fixable = (await withoutBaseline(scope, result.findings)).filter(hasSafeFix);
  const rules = new Set(fixable.map(({ rule }) => rule));
  const wants = (finding: Finding): boolean => hasSafeFix(finding) && (!options.only || rules.has(finding.rule));

  const skipped = [...result.skipped];
  const attempt = async (file: string): Promise<FixedFile[]> => {
    try {
      if (scope.workspace.overlay?.has(file)) {
        throw new BylawError('conflict', `${file} has unstaged edits, so it was not fixed.`, [
          'Stage or stash them first.',
        ]);
      }
      return await fixFile(scope, file, wants, options.dryRun === true);
    } catch (error) {
      skipped.push(skip(file, error, true));
      return [];
    }
  };
  const files = (
    await mapConcurrently(
      [...groupBy(fixable, ({ file }) => file ?? '').keys()],
      attempt,
      { signal: control.signal },
      4,
    )
  ).flat();
  if (options.staged && !options.dryRun && files.length > 0)
    await stage(
      workspace.root,
      files.map(({ file }) => file),
    );
  return { files, skipped };
}
