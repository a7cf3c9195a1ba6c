import { closeSync, lstatSync, openSync, readSync } from 'node:fs';
import { resolve } from 'node:path';
import { mapConcurrently } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { BATCHED_CONCURRENCY } from '../../core/jobs/batch.ts';
import { type CheckResult, readInScope, type Scope, skip } from '../../core/scope.ts';
import { isGenerated } from '../../core/syntax/generated.ts';
import { isBinary } from '../../core/workspace/encoding.ts';
import type { TextFile } from '../../core/workspace/text-file.ts';
import { factsOf } from '../../languages/facts/reader.ts';
import type { Detection } from '../../languages/reviewer.ts';
import { type PlacedSecret, placeSecrets } from '../secrets/in-files.ts';
import { projectScanner } from '../secrets/project-scanner.ts';
import { withRepeats } from '../secrets/repeats.ts';
import { loadSecretSettings } from '../secrets/settings.ts';
import { copiedLibraries } from './copies.ts';
import { toFindings } from './findings.ts';
import { SECRET_RULE, SECRETS_TABLE } from './rule-names.ts';

/** Gives the function that finds a file's secrets, through the cache. The cache holds places, never values. */
export function secretFinder(scope: Scope): (file: TextFile) => Promise<PlacedSecret[]> {
  const scan = projectScanner(scope.workspace, scope);
  const { patterns } = loadSecretSettings(scope.workspace);
  const facts = factsOf(scope);
  return (file) =>
    facts.remember('secrets', file, patterns.length > 0 ? patterns : null, async () =>
      placeSecrets(file.path, file.text, withRepeats(file.text, await scan(file.text, file.path))),
    );
}

function secretDetections(secrets: readonly PlacedSecret[], isOthers: boolean): Detection[] {
  return secrets.flatMap(({ type, name, severity, ...range }) => {
    const issue = `A secret (${type}) is written in the file${name ? `, as the value of \`${name}\`` : ''}.`;
    // In other people's code, only a provider's token is likely to be the project's own.
    const isMinor = isOthers && (severity === 'important' || type === 'private-key');
    return severity ? { ...range, rule: SECRET_RULE, issue, severity: isMinor ? 'nice-to-have' : severity } : [];
  });
}

function startsAsBinary(absolute: string): boolean {
  const head = Buffer.alloc(8192);
  const descriptor = openSync(absolute, 'r');
  try {
    return isBinary(head.subarray(0, readSync(descriptor, head)));
  } finally {
    closeSync(descriptor);
  }
}

/** Whether a file that could not be read has no text to miss: it is binary, a link or a device, or it is gone. */
function holdsNoText({ workspace }: Scope, path: string, error: unknown): boolean {
  if (!(error instanceof BylawError) || error.type === 'cancelled') return false;
  const absolute = resolve(workspace.root, path);
  if (error.type === 'invalid_file' || !lstatSync(absolute, { throwIfNoEntry: false })?.isFile()) return true;
  return error.type === 'limit_exceeded' && startsAsBinary(absolute);
}

/** Secrets in text files of every type. */
export async function checkSecrets(scope: Scope): Promise<CheckResult> {
  const find = secretFinder(scope);
  const isCopy = copiedLibraries(scope);
  const result: CheckResult = { findings: [], examined: [], skipped: [] };
  const check = async (path: string): Promise<void> => {
    let file: TextFile | undefined;
    try {
      file = readInScope(scope, path);
      const secrets = await find(file);
      const isOthers = secrets.length > 0 && (isCopy(path) || isGenerated(path, file.text));
      const detections = secretDetections(secrets, isOthers);
      for (const finding of toFindings(SECRETS_TABLE, path, detections, () => '')) result.findings.push(finding);
      result.examined.push(path);
    } catch (error) {
      if (file || !holdsNoText(scope, path, error)) result.skipped.push(skip(path, error, file !== undefined));
    }
  };
  await mapConcurrently(scope.files, check, { signal: scope.signal }, BATCHED_CONCURRENCY);
  return result;
}
