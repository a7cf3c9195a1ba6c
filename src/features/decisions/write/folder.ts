import { posix } from 'node:path';
import type { Control } from '../../../core/async.ts';
import { compareText } from '../../../core/strings.ts';
import { readFolder } from '../../../core/workspace/listing.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import type { Adr, Decisions } from '../adr.ts';
import { declaredFolders } from '../discover.ts';
import { configuredFolder } from '../load.ts';
import { nameOf, parseFileName } from '../read/file-name.ts';
import { seriesOf } from '../series.ts';

const DEFAULT_FOLDER = 'docs/adrs';
const USUAL_FOLDERS = ['doc', 'docs', 'docs/architecture', '.'].flatMap((parent) =>
  ['adr', 'adrs', 'decisions'].map((name) => posix.join(parent, name)),
);

/** Where a new record goes: the folder that the project declares, else the outermost one with most records, else a new one. */
export function homeFolder(workspace: Workspace, { adrs }: Decisions, control: Control): string {
  const counts = new Map<string, number>();
  for (const { path } of adrs) counts.set(seriesOf(path), (counts.get(seriesOf(path)) ?? 0) + 1);
  const isOutermost = ([folder]: [string, number]): boolean =>
    ![...counts.keys()].some((other) => folder.startsWith(`${other}/`));
  const [fullest] = [...counts].filter(isOutermost).sort(([a, inA], [b, inB]) => inB - inA || a.length - b.length);
  return (
    configuredFolder(workspace) ??
    ['.adr-dir', '.log4brains.yml'].flatMap((path) => declaredFolders(workspace, path, control))[0] ??
    fullest?.[0] ??
    USUAL_FOLDERS.find((folder) => workspace.stat(folder)?.isDirectory()) ??
    DEFAULT_FOLDER
  );
}

/** The record whose manner a new one follows: the latest in the folder that has a title and a status. */
export function neighbourIn(folder: string, adrs: readonly Adr[]): Adr | undefined {
  const own = adrs.filter(({ path }) => seriesOf(path) === seriesOf(posix.join(folder, 'new.md')));
  const rank = ({ path, sections, status }: Adr): number =>
    4 * Number(nameOf(path).key !== '') +
    2 * Number(sections.length > 0) +
    Number(status !== 'unknown' && status !== 'superseded');
  return own
    .sort((a, b) => rank(a) - rank(b) || (a.number ?? 0) - (b.number ?? 0) || compareText(a.path, b.path))
    .at(-1);
}

/** One more than any number in the series, those of templates and of ignored or unreadable files included. */
export function nextNumber(workspace: Workspace, folder: string, { adrs, skipped }: Decisions): number {
  const series = seriesOf(posix.join(folder, 'new.md'));
  const numbers = [
    ...[...adrs, ...skipped].filter(({ path }) => seriesOf(path) === series).map(({ path }) => nameOf(path).number),
    ...readFolder(workspace.locate(folder), folder).map(({ name }) => parseFileName(name).number),
  ];
  return numbers.reduce<number>((highest, number) => Math.max(highest, number ?? 0), 0) + 1;
}
