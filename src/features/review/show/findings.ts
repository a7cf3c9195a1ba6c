import { relative, resolve } from 'node:path';
import type { Finding, Severity } from '../../../core/finding.ts';
import { readFromGit } from '../../../core/git/blobs.ts';
import { skip } from '../../../core/scope.ts';
import { groupBy, printable } from '../../../core/strings.ts';
import type { Lines } from '../../../core/syntax/lines.ts';
import { isInside, toPosix } from '../../../core/workspace/paths.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { hasSafeFix } from '../project/fix-project.ts';
import { concealedLines } from './concealed.ts';
import { codeFrame, type Paint, type Style } from './frame.ts';

const STYLES: Record<Severity, Style> = { critical: 'red', important: 'yellow', 'nice-to-have': 'blue' };

/** A path that a terminal or an editor can open from `folder`. */
export function pathFrom(folder: string, workspace: Workspace, file: string): string {
  const isInProject = isInside(workspace.root, folder);
  return printable(isInProject ? toPosix(relative(folder, resolve(workspace.root, file))) : file);
}

async function linesOf(
  workspace: Workspace,
  file: string,
  found: Finding[],
  staged: boolean,
): Promise<Lines | undefined> {
  try {
    return await concealedLines(
      workspace,
      staged ? await readFromGit(workspace.root, '', file) : workspace.read(file),
      found,
    );
  } catch (error) {
    // A finding about a binary or oversized file has no code to show.
    skip(file, error);
    return undefined;
  }
}

function findingBlock(finding: Finding, path: string, lines: Lines | undefined, paint: Paint): string {
  const { severity, rule, issue, line, column, recommendation, fix, practice, decision } = finding;
  const note = (label: string, text: string | undefined): string[] =>
    text ? [`  ${paint('cyan', `${label}:`)} ${printable(text)}`] : [];
  return [
    `${paint(['bold', STYLES[severity]], `${severity}[${printable(rule)}]`)} ${paint('bold', printable(issue))}`,
    `  ${paint('dim', '-->')} ${path}:${line}:${column}`,
    ...(lines ? codeFrame(lines, finding, STYLES[severity], paint) : []),
    ...note('help', recommendation),
    ...note('fix', hasSafeFix(finding) ? fix?.description : undefined),
    ...note('why', decision ?? practice),
  ].join('\n');
}

/** One block of text for each finding, with its code. */
export async function showFindings(
  findings: readonly Finding[],
  workspace: Workspace,
  { folder, staged = false, paint = (_style, text) => text }: { folder: string; staged?: boolean; paint?: Paint },
): Promise<string[]> {
  const blocks: string[] = [];
  for (const [file, found] of groupBy(findings, (finding) => finding.file ?? '')) {
    const lines = await linesOf(workspace, file, found, staged);
    for (const finding of found) blocks.push(findingBlock(finding, pathFrom(folder, workspace, file), lines, paint));
  }
  return blocks;
}
