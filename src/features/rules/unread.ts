import { extname } from 'node:path';
import { lazy } from '../../core/async.ts';
import { readDataLines } from '../../core/package.ts';
import { importLanguageOf } from '../../languages/index.ts';
import { isInLanguage } from './in-language.ts';
import type { Run } from './kind.ts';
import { kindOf, type Rule } from './schema.ts';
import { concernOf } from './selection.ts';
import { some } from './stale.ts';

const unreadExtensions = lazy(() => new Set(readDataLines('unread-languages.txt').map((name) => `.${name}`)));

/** Lists the source files that a rule on code cannot read. Without `in`, it is aimed at them only if the project has nothing else for it. */
function skipUnreadCode(rule: Rule, governed: readonly string[], { project, skip }: Run): void {
  const isRead = concernOf(rule);
  const isSource = (path: string): boolean =>
    importLanguageOf(path) !== undefined || unreadExtensions().has(extname(path).toLowerCase());
  const unread = governed.filter((path) => isSource(path) && isInLanguage(rule, path) && !isRead(path));
  if (unread.length === 0 || (!rule.in && some(project.files, isRead))) return;
  for (const file of unread)
    skip({
      file,
      reason: `The rule ${rule.id} governs it, but ${kindOf(rule).name} cannot read ${extname(file)} files.`,
    });
}

/** Lists the source files that a rule on imports is aimed at, and that are in a language whose imports Bylaw cannot read. */
export function skipUnread(rule: Rule, governed: readonly string[], run: Run): void {
  const { kind, value } = kindOf(rule);
  if (kind.readsCode?.(rule)) skipUnreadCode(rule, governed, run);
  if (!kind.options?.includes('typeImports')) return;
  // A rule for every file is aimed at the project's code, and not at a stray script.
  const isAimed = rule.in !== undefined || kind.folders !== undefined;
  const unread = governed.filter((path) => unreadExtensions().has(extname(path).toLowerCase()));
  if (!isAimed && unread.length * 10 < governed.length) return;
  for (const file of unread.filter((path) => kind.concerns?.(value, path.replace(/\.\w+$/, '.ts'), rule)))
    run.skip({
      file,
      reason: `The rule ${rule.id} governs it, but Bylaw cannot read the imports of ${extname(file)} files.`,
    });
}
