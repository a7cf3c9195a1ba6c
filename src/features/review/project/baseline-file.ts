import * as z from 'zod';
import { conform, refuseNewerVersion } from '../../../core/documents/document.ts';
import { parseJson } from '../../../core/documents/json.ts';
import { compareText } from '../../../core/strings.ts';
import { perFile, type TextFile } from '../../../core/workspace/text-file.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';

export const BASELINE_PATH = '.bylaw/baseline.json';
const BASELINE_VERSION = 2;

/** An entry of version 1 has the `fingerprint` of a line, and stays so until an update covers its file. */
const entrySchema = z
  .object({ file: z.string(), rule: z.string(), offence: z.string().optional(), fingerprint: z.string().optional() })
  .refine(({ offence, fingerprint }) => (offence ?? fingerprint) !== undefined, 'expected an offence');
const baselineSchema = z.object({ version: z.literal([1, BASELINE_VERSION]), findings: z.array(entrySchema) });

/** One old offence that a team has chosen to live with for now. */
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

export function readBaseline(workspace: Workspace): BaselineEntry[] {
  const file = workspace.readIfPresent(BASELINE_PATH, 'readBytes');
  return file ? parseBaseline(file) : [];
}

/** One entry a line, in a fixed order, so that the file diffs and merges well. */
export function formatBaseline(entries: readonly BaselineEntry[]): string {
  const lines = entries.map((entry) => `    ${JSON.stringify(entry)}`).sort(compareText);
  return `{\n  "version": ${BASELINE_VERSION},\n  "findings": [\n${lines.join(',\n')}\n  ]\n}\n`;
}
