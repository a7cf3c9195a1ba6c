import { extname } from 'node:path';
import { lazy } from '../../core/async.ts';
import { readDataLines } from '../../core/package.ts';
import type { Run } from './kind.ts';
import { kindOf, type Rule } from './schema.ts';

const unreadExtensions = lazy(() => new Set(readDataLines('unread-languages.txt').map((name) => `.${name}`)));

/** Lists the source files that a rule on imports is aimed at, and that are in a language whose imports Bylaw cannot read. */
export function skipUnread(rule: Rule, governed: readonly string[], { skip }: Run): void {
  const { kind, value } = kindOf(rule);
  if (!kind.options?.includes('typeImports')) return;
  // A rule for every file is aimed at the project's code, and not at a stray script.
  const isAimed = rule.in !== undefined || kind.folders !== undefined;
  const unread = governed.filter((path) => unreadExtensions().has(extname(path).toLowerCase()));
  if (!isAimed && unread.length * 10 < governed.length) return;
  for (const file of unread.filter((path) => kind.concerns?.(value, path.replace(/\.\w+$/, '.ts'), rule)))
    skip({
      file,
      reason: `The rule ${rule.id} governs it, but Bylaw cannot read the imports of ${extname(file)} files.`,
    });
}
