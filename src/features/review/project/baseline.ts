import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import * as z from 'zod';
import { conform, refuseNewerVersion } from '../../../core/documents/document.ts';
import { parseJson } from '../../../core/documents/json.ts';
import type { Finding } from '../../../core/finding.ts';
import type { Scope } from '../../../core/scope.ts';
import { textOf } from '../../../core/scope.ts';
import { compareText, groupBy } from '../../../core/strings.ts';
import { Lines } from '../../../core/syntax/lines.ts';
import { perFile, type TextFile } from '../../../core/workspace/text-file.ts';
import { fingerprint } from '../identity.ts';

export const BASELINE_PATH = '.bylaw/baseline.json';
const BASELINE_VERSION = 1;

const entrySchema = z.object({ file: z.string(), rule: z.string(), fingerprint: z.string() });
const baselineSchema = z.object({ version: z.literal(BASELINE_VERSION), findings: z.array(entrySchema) });

/** One old finding that a team has chosen to live with for now. */
export type BaselineEntry = z.infer<typeof entrySchema>;

export const parseBaseline = perFile(({ text, path }: TextFile): BaselineEntry[] => {
  const document = parseJson(text, path);
  refuseNewerVersion(document, BASELINE_VERSION);
  return conform(
    document,
    baselineSchema,
    'Restore it from git, or delete it and run "bylaw review --update-baseline".',
  ).findings;
});

function withEntries(scope: Scope, findings: readonly Finding[]): { finding: Finding; entry: BaselineEntry }[] {
  return [...groupBy(findings, ({ file }) => file ?? '')].flatMap(([file, found]) => {
    const lines = new Lines(textOf(scope, file));
    return found.map((finding) => ({
      finding,
      entry: { file, rule: finding.rule, fingerprint: fingerprint(finding, lines) },
    }));
  });
}

function goneFiles({ workspace }: Scope, entries: readonly BaselineEntry[]): Set<string> {
  const paths = [...new Set(entries.map(({ file }) => file))];
  return new Set(paths.filter((path) => !existsSync(resolve(workspace.root, path))));
}

/** Whether an entry of a file that is gone could cover one of these findings, and so is contested by other files. */
export function matchesMovedEntry(scope: Scope, findings: readonly Finding[]): boolean {
  const file = scope.workspace.readIfPresent(BASELINE_PATH, 'readBytes');
  const entries = file ? parseBaseline(file) : [];
  const gone = goneFiles(scope, entries);
  const moved = new Set(entries.filter((entry) => gone.has(entry.file)).map((entry) => entry.fingerprint));
  return moved.size > 0 && withEntries(scope, findings).some(({ entry }) => moved.has(entry.fingerprint));
}

/** The findings that the baseline does not hold. An entry covers one finding, so a copy of an old mistake is new. */
export function withoutBaseline(scope: Scope, findings: readonly Finding[]): Finding[] {
  const file = scope.workspace.readIfPresent(BASELINE_PATH, 'readBytes');
  if (!file) return [...findings];
  // The entries of a file that is gone follow its code to wherever it was moved.
  const gone = goneFiles(scope, parseBaseline(file));
  const unused = groupBy(
    parseBaseline(file),
    (entry) => `${gone.has(entry.file) ? '' : entry.file} ${entry.fingerprint}`,
  );
  const isCovered = ({ file: path, fingerprint: print }: BaselineEntry): boolean =>
    (unused.get(`${path} ${print}`)?.pop() ?? unused.get(` ${print}`)?.pop()) !== undefined;
  return withEntries(scope, findings)
    .filter(({ entry }) => !isCovered(entry))
    .map(({ finding }) => finding);
}

/** Records the findings of the reviewed files. Entries of files that this review did not cover are kept. */
export async function updateBaseline(
  scope: Scope,
  findings: readonly Finding[],
  skipped: ReadonlySet<string>,
): Promise<void> {
  const covered = new Set([...scope.files, ...findings.map(({ file }) => file)]);
  const isKept = ({ file }: BaselineEntry): boolean =>
    skipped.has(file) || !(scope.isWholeProject || covered.has(file));
  const fresh = withEntries(scope, findings)
    .map(({ entry }) => entry)
    .filter(({ file }) => !skipped.has(file));
  await scope.workspace.update(BASELINE_PATH, (current) => {
    // One entry a line, in a fixed order, so that the file diffs and merges well.
    const lines = [...(current ? parseBaseline(current).filter(isKept) : []), ...fresh]
      .map((entry) => `    ${JSON.stringify(entry)}`)
      .sort(compareText);
    return `{\n  "version": ${BASELINE_VERSION},\n  "findings": [\n${lines.join(',\n')}\n  ]\n}\n`;
  });
}
