import { gitLine, isInGitRepository } from '../../core/git/git.ts';
import type { Scope } from '../../core/scope.ts';
import { isFileIgnored } from '../../core/workspace/ignore-rules.ts';
import { isNeverListed } from '../../core/workspace/listing.ts';
import { type ProjectFiles, projectFiles } from '../../core/workspace/project-files.ts';
import { asList, globs, matchesModule, splitNegated } from './globs.ts';
import type { LoadedRule } from './rule.ts';
import { kindOf } from './schema.ts';
import { hintFor, some } from './stale.ts';

/** The folders that a glob starts with. */
const fixedPartOf = (glob: string): string => glob.replace(/^\.?\//, '').replace(/(^|\/)[^/]*[*?{[(].*/, '');

/** `lodash/fp` is a package. An entry is taken for a path if it starts in the project, or nearly names a folder. */
function asPath(entry: string, project: ProjectFiles): string | undefined {
  if (/\s/.test(entry)) return entry;
  const [top = '', ...rest] = entry.split(entry.includes('/') ? '/' : '.');
  if (rest.length === 0) return undefined;
  if (entry.includes('/'))
    return top === '.' || project.folders.has(top) || (entry.endsWith('/**') && hintFor(entry, project).length > 0)
      ? entry
      : undefined;
  // A dotted name may end in a member, so only the package below the top one is looked for.
  const home = [top, `src/${top}`].find((folder) => project.files.has(`${folder}/__init__.py`));
  return home && `${home}/${rest[0]}`;
}

/** A rule may well forbid what was deleted, or what is built. */
async function wasOrWillBe(glob: string, { workspace: { root }, signal }: Scope): Promise<boolean> {
  const fixed = fixedPartOf(glob);
  if (isNeverListed(glob) || isFileIgnored(root, glob.replace(/\/?(\*\*)?$/, glob.includes('.') ? '' : '/_')))
    return true;
  if (!isInGitRepository(root) || fixed.startsWith('..')) return false;
  const log = ['log', '-z', '--format=', '--name-only', '--relative', '--no-renames', '--diff-filter=D'];
  const deleted = await gitLine(root, [...log, '--', fixed.replace(/\/?[^/]*$/, '') || '.'], { signal });
  return some(deleted?.split('\0') ?? [], (path) => matchesModule(globs(glob), path.trim()));
}

/** Warns of each path in a rule that matches nothing and never did. The rest of the rule still applies. */
export async function warnOfMistypedPaths(rules: readonly LoadedRule[], scope: Scope): Promise<void> {
  const project = await projectFiles(scope);
  const matchesAny = (glob: string): boolean => {
    const matches = globs(glob);
    return some(project.files, (path) => matchesModule(matches, path));
  };
  for (const { definition, file, line } of rules) {
    const { kind, value } = kindOf(definition);
    // When all of `in` matches nothing, the rule is stale, which is a finding.
    const places = splitNegated(definition.in)[0];
    const written = [...(places.some(matchesAny) ? places : []), ...asList(definition.except)];
    // `**/*.jsx` is a precaution, and names no place.
    const paths = written.filter(fixedPartOf).map((entry) => [entry, entry]);
    for (const [entry, glob] of [
      ...paths,
      ...(kind.paths?.(value) ?? []).map((name) => [name, asPath(name, project)]),
    ]) {
      if (!glob || matchesAny(glob) || (await wasOrWillBe(glob, scope))) continue;
      const hints = /,\s/.test(glob) ? ['Write several entries as a list, in brackets.'] : hintFor(glob, project);
      scope.warn?.(
        [`${file}:${line}: "${entry}" in the rule ${definition.id} matches no file, and never has.`, ...hints].join(
          ' ',
        ),
      );
    }
  }
}
