import { didYouMean } from '../../../core/suggest.ts';
import type { ProjectFiles } from '../../../core/workspace/project-files.ts';
import type { Evaluation } from '../evaluation.ts';
import { atLine, type LoadedRule, STALE_RULE } from '../rule.ts';
import { asList } from '../schema.ts';
import { globs, isInLanguage, matchesModule, splitNegated } from '../selection.ts';

function some(paths: Iterable<string>, matches: (path: string) => boolean): boolean {
  for (const path of paths) if (matches(path)) return true;
  return false;
}

/** A folder that was probably meant: one that was renamed, moved or mistyped. */
function hintFor(glob: string, { files, folders }: ProjectFiles): string[] {
  if (some(files, globs(`**/${glob}`)) && glob.startsWith('*')) return [`Did you mean "**/${glob}"?`];
  const [, folder = '', rest = ''] = /^(.*?)(\/[^/]*[*{].*)?$/.exec(glob) ?? [];
  if (folders.has(folder)) return [];
  const moved = [...folders].find((known) => `/${known}`.endsWith(`/${folder.replaceAll('.', '/')}`));
  return didYouMean(moved ?? folder, folders).map((hint) => hint.replace('"?', `${rest}"?`));
}

/** A rule that names what is not there checks nothing, and must not look like a rule that is kept. */
export function reportIfStale(rule: LoadedRule, evaluation: Evaluation): void {
  const { definition } = rule;
  const { project } = evaluation;
  const report = (glob: string, problem: string): void =>
    evaluation.report(rule, {
      ...atLine(rule.file, rule.line),
      issue: `${STALE_RULE}: ${problem}.`,
      recommendation: [...hintFor(glob, project), 'Point the rule at the code as it is now, or remove it.'].join(' '),
      severity: 'important',
    });

  const selected = globs(definition.in);
  const places = asList(definition.in);
  if (definition.in && !some(project.files, (path) => selected(path) && isInLanguage(definition, path))) {
    const kind = definition.language ? `${definition.language} file` : 'file';
    report(places[0] ?? '', `"in: ${places.join(', ')}" matches no ${kind}`);
    return;
  }
  const [folders] = splitNegated(definition.layers?.flat() ?? definition.independent);
  for (const folder of folders) {
    const matches = globs(folder);
    if (!some(project.files, (path) => matchesModule(matches, path))) report(folder, `${folder} holds no file`);
  }
}
