import * as z from 'zod';
import { isRecord } from '../../core/documents/document.ts';
import { invalidFile } from '../../core/errors.ts';
import { findCommit } from '../../core/git/revisions.ts';
import { lineEndingOf } from '../../core/syntax/lines.ts';
import { perFile, type TextFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { maskForProject } from '../secrets/output-masking.ts';

export const DEPLOYMENTS_PATH = '.bylaw/deployments.jsonl';
const DEPLOYMENTS_VERSION = 1;

export const OUTCOMES = ['success', 'failed', 'rolled_back'] as const;

export const environmentSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[a-z\d][\w.-]{0,59}$/, 'expected a name such as production or eu-west');

export const deploymentSchema = z.object({
  timestamp: z.string().refine((text) => !Number.isNaN(Date.parse(text)), 'expected a date'),
  environment: z.string().trim(),
  status: z
    .enum([...OUTCOMES, 'override'])
    .describe('An override is a release that the person allowed past its gates.'),
  release: z.string().optional(),
  commit: z.string().optional(),
  notes: z.string().optional(),
  blockers: z.array(z.string()).optional().describe('The gates that an override passed over.'),
});

export type Deployment = z.output<typeof deploymentSchema>;

function parseLine(json: string, path: string, line: number): Deployment {
  const fix = ['Mend or remove that line. docs/delivery.md shows the format.'];
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw invalidFile(path, line, 'the line is not JSON.', fix);
  }
  if (isRecord(value) && Number(value.version) > DEPLOYMENTS_VERSION)
    throw invalidFile(path, line, `version ${value.version} is newer than this Bylaw reads.`, ['Upgrade Bylaw.']);
  const { data, error } = deploymentSchema.safeParse(value);
  if (data) return data;
  throw invalidFile(path, line, `${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}.`, fix);
}

/** A merge can put lines out of order. */
const parseHistory = perFile(({ text, path }: TextFile): Deployment[] =>
  text
    .split(/\r\n?|\n/)
    .flatMap((json, index) => (json.trim() ? parseLine(json, path, index + 1) : []))
    .sort((a, b) => Date.parse(a.timestamp) - Date.parse(b.timestamp)),
);

/** Oldest first. */
export function loadDeployments(workspace: Workspace, environment?: string): Deployment[] {
  const file = workspace.readIfPresent(DEPLOYMENTS_PATH, 'readBytes');
  return (file ? parseHistory(file) : []).filter(
    (entry) => !environment || entry.environment.toLowerCase() === environment,
  );
}

/** The file is shared through git, so secrets in the notes are masked. */
export async function recordDeployment(
  workspace: Workspace,
  given: Omit<Deployment, 'timestamp'>,
): Promise<Deployment> {
  const commit = given.commit ?? (await findCommit(workspace.root));
  const entry = await maskForProject(
    workspace,
    deploymentSchema.parse({ ...given, commit, timestamp: new Date().toISOString() }),
  );
  await workspace.update(DEPLOYMENTS_PATH, (current) => {
    if (current) parseHistory(current);
    const text = current?.text ?? '';
    const ending = lineEndingOf(text);
    return `${text}${text === '' || text.endsWith(ending) ? '' : ending}${JSON.stringify({ version: DEPLOYMENTS_VERSION, ...entry })}${ending}`;
  });
  return entry;
}
