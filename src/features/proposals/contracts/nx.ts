import { posix } from 'node:path';
import { isRecord, stringsAt, valueAt } from '../../../core/documents/document.ts';
import { parseJson } from '../../../core/documents/json.ts';
import { parseYaml } from '../../../core/documents/yaml.ts';
import { blank, QUOTED } from '../../../core/syntax/blank.ts';
import type { ProjectFiles } from '../../../core/workspace/project-files.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { compact, ruleId } from '../../prose/draft.ts';
import { globs } from '../../rules/globs.ts';
import type { Rule } from '../../rules/schema.ts';
import { type Converter, converted, Unsupported } from './contract.ts';

const COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//;

/** The list after `depConstraints`. A literal of JSON or JavaScript reads as YAML, so the config is never run. */
function constraintsIn(text: string, path: string): unknown[] | undefined {
  const start = /depConstraints["']?\s*:\s*(?=\[)/.exec(text);
  if (!start) return undefined;
  const rest = text.slice(start.index + start[0].length);
  let depth = 0;
  const end = [...blank(rest, [COMMENTS, QUOTED])].findIndex((mark) => {
    depth += Number(mark === '[') - Number(mark === ']');
    return depth === 0;
  });
  const literal = rest.slice(0, end + 1).replace(new RegExp(`(${QUOTED.source})|${COMMENTS.source}`, 'g'), '$1');
  // YAML needs a space after a key's colon.
  const spaced = literal.replace(new RegExp(`${QUOTED.source}|:`, 'g'), (part) => (part === ':' ? ': ' : part));
  return [parseYaml(spaced.replace(/\s+/g, ' '), path).value].flat();
}

/** The tags of each project, by its folder. */
function tagsByFolder({ files }: ProjectFiles, workspace: Workspace): Map<string, string[]> {
  const tags = new Map<string, string[]>();
  for (const path of [...files].filter((each) => /.\/(project|package)\.json$/.test(each))) {
    // A generator's template need not parse, and has no tags.
    const { text } = workspace.read(path);
    const value = text.includes('"tags"') ? parseJson(text, path).value : {};
    const own = stringsAt(value, path.endsWith('project.json') ? ['tags'] : ['nx', 'tags']);
    tags.set(posix.dirname(path), [...(tags.get(posix.dirname(path)) ?? []), ...own]);
  }
  return tags;
}

function rulesOf(constraint: Record<string, unknown>, tags: ReadonlyMap<string, string[]>): Rule[] {
  const list = (key: string): string[] => stringsAt(constraint, [key]);
  const named = Object.keys(constraint).flatMap(list);
  if (named.some((tag) => /^\/.*\/$/.test(tag))) throw new Unsupported('It names tags by a regular expression.');
  if (valueAt(constraint, ['allowedExternalImports']))
    throw new Unsupported('Write allowedExternalImports as an allow-import rule.');
  const has = (own: string[], wanted: string): boolean => wanted === '*' || own.some(globs(wanted));
  const where = (test: (own: string[]) => boolean): string[] =>
    [...tags].flatMap(([folder, own]) => (test(own) ? folder : []));
  const sourceTags = [...list('sourceTag'), ...list('allSourceTags')];
  const [only, not] = [list('onlyDependOnLibsWithTags'), list('notDependOnLibsWithTags')];
  const outside = 'onlyDependOnLibsWithTags' in constraint ? where((own) => !only.some((tag) => has(own, tag))) : [];
  const sources = where((own) => sourceTags.every((tag) => has(own, tag)));
  // A project may always import itself, so one that its own constraint rules out needs a rule of its own.
  const bans = (targets: string[], more: string[], suffix: string, transitive?: true): Rule[] =>
    [
      sources.filter((folder) => !targets.includes(folder)),
      ...sources.filter((folder) => targets.includes(folder)).map((folder) => [folder]),
    ].flatMap((own) => {
      const forbidden = [...targets.filter((folder) => !own.includes(folder)).map((folder) => `${folder}/**`), ...more];
      const rule = {
        id: ruleId(...sourceTags, suffix),
        in: compact(own.map((folder) => `${folder}/**`)),
        'forbid-import': compact(forbidden),
      };
      return own.length > 0 && forbidden.length > 0 ? { ...rule, ...(transitive && { transitive }) } : [];
    });
  return [
    ...bans(outside, list('bannedExternalImports'), 'imports'),
    ...bans(
      where((own) => not.some((tag) => has(own, tag))),
      [],
      'never reaches',
      true,
    ),
  ];
}

export const nx: Converter = {
  tool: 'Nx',
  files: [
    '.eslintrc.json',
    '.eslintrc.base.json',
    ...['js', 'mjs', 'cjs', 'ts'].flatMap((ending) => [`eslint.config.${ending}`, `eslint.base.config.${ending}`]),
  ],
  sign: 'depConstraints',
  convert({ text, path }, project, workspace) {
    const constraints = constraintsIn(text, path);
    if (!constraints)
      return text.includes('depConstraints')
        ? [{ name: 'depConstraints', unsupported: 'It is not written out as a list.' }]
        : undefined;
    const tags = tagsByFolder(project, workspace);
    return constraints.map((constraint) =>
      converted(
        [...stringsAt(constraint, ['sourceTag']), ...stringsAt(constraint, ['allSourceTags'])].join(' and ') ||
          String(constraint),
        () => {
          if (!isRecord(constraint)) throw new Unsupported('It is not written out, and Bylaw never runs a config.');
          return rulesOf(constraint, tags);
        },
      ),
    );
  },
};
