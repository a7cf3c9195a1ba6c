import { posix } from 'node:path';
import { uniqBy } from 'es-toolkit';
import { compareFindings } from '../../../core/finding.ts';
import type { Outcome } from './review-project.ts';

/** The paths that were asked for, as a nested project names them. Nothing, if none of them concerns it. */
export function pathsWithin(folder: string, paths: readonly string[] = []): string[] | undefined {
  if (paths.length === 0 || paths.some((path) => path === '.' || `${folder}/`.startsWith(`${path}/`))) return [];
  const inside = paths.filter((path) => path.startsWith(`${folder}/`)).map((path) => posix.relative(folder, path));
  return inside.length > 0 ? inside : undefined;
}

/** Adds what a nested project's own rules found, under the paths of the outer one. */
export function withNested(outer: Outcome, folder: string, inner: Outcome): Outcome {
  const joined = <Entry extends { file?: string }>(own: Entry[] = [], nested: Entry[] = []): Entry[] => [
    ...own,
    ...nested.map((entry) => ({ ...entry, file: posix.join(folder, entry.file ?? '') })),
  ];
  const once = <Entry>(entries: Entry[]): Entry[] => uniqBy(entries, (entry) => JSON.stringify(entry));
  return {
    ...outer,
    violations: joined(outer.violations, inner.violations).sort(compareFindings),
    files: Math.max(outer.files, inner.files),
    skipped: once(joined(outer.skipped, inner.skipped)),
    baselined: outer.baselined + inner.baselined,
    unresolvedImports: once(joined(outer.unresolvedImports, inner.unresolvedImports)),
    ...(outer.suppressions && { suppressions: once(joined(outer.suppressions, inner.suppressions)) }),
  };
}
