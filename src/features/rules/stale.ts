import { textOf } from '../../core/scope.ts';
import { abbreviate } from '../../core/strings.ts';
import { didYouMean } from '../../core/suggest.ts';
import type { ProjectFiles } from '../../core/workspace/project-files.ts';
import { asList, globs, matchesModule } from './globs.ts';
import { isInLanguage } from './in-language.ts';
import type { Run } from './kind.ts';
import { holdsQuote } from './quotes.ts';
import { kindOf } from './schema.ts';
import { concernOf } from './selection.ts';

export function some(paths: Iterable<string>, matches: (path: string) => boolean): boolean {
  for (const path of paths) if (matches(path)) return true;
  return false;
}

/** A folder that was probably meant: one that was renamed, moved or mistyped. */
export function hintFor(glob: string, { files, folders }: ProjectFiles): string[] {
  if (some(files, globs(`**/${glob}`)) && glob.startsWith('*')) return [`Did you mean "**/${glob}"?`];
  const [, folder = '', rest = ''] = /^(.*?)(\/[^/]*[*{].*)?$/.exec(glob) ?? [];
  if (folders.has(folder)) return [];
  const moved = [...folders].find((known) => `/${known}`.endsWith(`/${folder.replaceAll('.', '/')}`));
  return didYouMean(moved ?? folder, folders).map((hint) => hint.replace('"?', `${rest}"?`));
}

/** A rule that names what is not there checks nothing, and must not look like a rule that is kept. */
export function reportIfStale({ rule, project, scope, reportStale }: Run, folders: readonly string[]): void {
  const report = (glob: string, problem: string): void =>
    reportStale(
      problem,
      [...hintFor(glob, project), 'Point the rule at the code as it is now, or remove it.'].join(' '),
    );

  if (rule.source && !holdsQuote(textOf(scope, rule.source.path), rule.source.quote)) {
    const problem = `${rule.source.path} no longer says "${abbreviate(rule.source.quote)}"`;
    reportStale(problem, 'Quote the sentence as it reads now, or remove the rule if the team has dropped it.');
  }
  const selected = globs(rule.in);
  const places = asList(rule.in);
  if (rule.in && !some(project.files, (path) => selected(path) && isInLanguage(rule, path))) {
    const kind = rule.language ? `${asList(rule.language).join(' or ')} file` : 'file';
    report(places[0] ?? '', `"in: ${places.join(', ')}" matches no ${kind}`);
    return;
  }
  const [{ name, kind }, isRead] = [kindOf(rule), concernOf(rule)];
  if (rule.in && kind.readsOneFile && !some(project.files, (path) => selected(path) && isRead(path)))
    report(places[0] ?? '', `"in: ${places.join(', ')}" matches no file that this ${name} rule can read`);
  for (const folder of folders) {
    const matches = globs(folder);
    if (!some(project.files, (path) => matchesModule(matches, path))) report(folder, `${folder} holds no file`);
  }
}
