import { relative, resolve } from 'node:path';
import type { Finding, Severity } from '../../core/finding.ts';
import { readFromGit } from '../../core/git/blobs.ts';
import { skip } from '../../core/scope.ts';
import { groupBy, plural } from '../../core/strings.ts';
import type { Lines } from '../../core/syntax/lines.ts';
import { isInside, toPosix } from '../../core/workspace/paths.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { hasSafeFix } from '../../features/review/project/fix-project.ts';
import type { ProjectReview } from '../../features/review/project/review-project.ts';
import { paint, printable, type Style } from '../terminal.ts';
import { concealedLines } from './concealed.ts';
import { codeFrame } from './frame.ts';

const STYLES: Record<Severity, Style> = { critical: 'red', important: 'yellow', 'nice-to-have': 'blue' };

/** A path that a terminal or an editor can open from where the command ran. */
function clickable(workspace: Workspace, file: string): string {
  const isInProject = isInside(workspace.root, process.cwd());
  return printable(isInProject ? toPosix(relative(process.cwd(), resolve(workspace.root, file))) : file);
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

function findingBlock(finding: Finding, path: string, lines: Lines | undefined): string {
  const { severity, rule, issue, line, column, recommendation, fix, practice, decision } = finding;
  const note = (label: string, text: string | undefined): string[] =>
    text ? [`  ${paint('cyan', `${label}:`)} ${printable(text)}`] : [];
  return [
    `${paint(['bold', STYLES[severity]], `${severity}[${printable(rule)}]`)} ${paint('bold', printable(issue))}`,
    `  ${paint('dim', '-->')} ${path}:${line}:${column}`,
    ...(lines ? codeFrame(lines, finding, STYLES[severity]) : []),
    ...note('help', recommendation),
    ...note('fix', hasSafeFix(finding) ? fix?.description : undefined),
    ...note('why', decision ?? practice),
  ].join('\n');
}

/** One block of text for each finding, with its code. */
export async function findingBlocks(
  findings: readonly Finding[],
  workspace: Workspace,
  staged = false,
): Promise<string[]> {
  const blocks: string[] = [];
  for (const [file, found] of groupBy(findings, (finding) => finding.file ?? '')) {
    const lines = await linesOf(workspace, file, found, staged);
    for (const finding of found) blocks.push(findingBlock(finding, clickable(workspace, file), lines));
  }
  return blocks;
}

/** Many files that were skipped for one reason, such as vendored ones, are counted. A failure is always named. */
function skippedLines(skipped: ProjectReview['skipped'], workspace: Workspace): string[] {
  const alike = groupBy(skipped, ({ file, reason, failed }) => (failed ? file : reason.replace(file, '')));
  return [...alike.values()].flatMap((same) => {
    const lines = same.map(({ file, reason }) => `${clickable(workspace, file)}: ${printable(reason)}`);
    return lines.length > 5 ? `${lines[0]} The same goes for ${plural(lines.length - 1, 'other file')}.` : lines;
  });
}

export async function textReport(review: ProjectReview, workspace: Workspace, staged: boolean): Promise<string> {
  const { violations, skipped, suppressions = [], summary } = review;
  const list = (title: string, items: string[]): string[] =>
    items.length > 0 ? [[paint('bold', title), ...items.map((item) => `  ${item}`)].join('\n')] : [];
  const fixable = violations.filter(hasSafeFix).length;
  const isClean = violations.length === 0 && skipped.length === 0;
  return [
    ...(await findingBlocks(violations, workspace, staged)),
    ...list('Skipped:', skippedLines(skipped, workspace)),
    ...list(
      'Imports that lead to no file, so rules cannot follow them:',
      (review.unresolvedImports ?? [])
        .slice(0, 10)
        .map(({ file, line, specifier }) => `${clickable(workspace, file)}:${line}: ${printable(specifier)}`),
    ),
    ...list(
      'This change quietens its own review:',
      suppressions.map(
        ({ file, line, description }) =>
          `${clickable(workspace, file)}${line ? `:${line}` : ''}: ${printable(description)}`,
      ),
    ),
    paint(isClean ? 'green' : 'bold', summary) +
      (fixable > 0 ? `\n${plural(fixable, 'has a fix', 'have fixes')} that --fix can try.` : ''),
  ].join('\n\n');
}
