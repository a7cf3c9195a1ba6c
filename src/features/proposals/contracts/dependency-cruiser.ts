import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { escapeRegExp, uniqBy } from 'es-toolkit';
import { isRecord, stringsAt, valueAt } from '../../../core/documents/document.ts';
import { parseJson } from '../../../core/documents/json.ts';
import { oneLine } from '../../../core/strings.ts';
import type { ProjectFiles } from '../../../core/workspace/project-files.ts';
import { compact, ruleId } from '../../prose/draft.ts';
import type { Rule } from '../../rules/schema.ts';
import { withinTime } from '../../rules/time-limit.ts';
import { type Converter, converted, Unsupported } from './contract.ts';
import { merged, regexToGlobs } from './regex-globs.ts';

type Fields = Record<string, unknown>;
type Kind = Omit<Rule, 'id'>;

const PRINT =
  'It is a program, which Bylaw never runs. Print its rules with "npx depcruise --output-type json src > cruise.json", then run "bylaw rules import cruise.json".';
const CONDITIONS = [
  'path',
  'pathNot',
  'orphan',
  'circular',
  'reachable',
  'couldNotResolve',
  'dependencyTypes',
  'dependencyTypesNot',
];
const FAULTS: Record<string, Exclude<Rule['declared-imports'], true | undefined>[number]> = {
  'npm-dev': 'dev',
  'npm-optional': 'optional',
  'npm-peer': 'peer',
  'npm-no-pkg': 'undeclared',
  'npm-unknown': 'undeclared',
};
const HARMLESS_TYPES =
  /^(type-only|type-import|triple-slash-type-reference|npm|core|exotic-require|aliased-subpath-import|dynamic-import)$/;

/** One rule of dependency-cruiser, with what `$1` and the like stand for. */
interface Cruise {
  from: Fields;
  to: Fields;
  captures: string[];
  excluded: string[];
  project: ProjectFiles;
}

function globsAt(side: Fields, key: string, { captures, from }: Cruise): string[] {
  const filled = stringsAt(side, [key]).map((source) =>
    source.replace(/\$(\d)/g, (_, place) => escapeRegExp(captures[Number(place) - 1] ?? '')),
  );
  return merged(filled.flatMap((source) => regexToGlobs(source, side === from && key === 'path' ? captures : [])));
}

/** It sees a package as a path in node_modules, and a module of Node's by its exact name. */
function asImports(glob: string): string[] {
  const installed = /node_modules\/(.+)/.exec(glob)?.[1]?.replace(/\/\*\*$/, '');
  const mainFile = /^\*\*\/\*([\w-]+)\.js$/.exec(glob)?.[1];
  if (mainFile) return [glob, mainFile, `!${mainFile}/*`];
  return isBuiltin(glob) ? [glob, `!${glob}/*`] : [installed ?? glob];
}

function importBan(cruise: Cruise): Kind {
  const { to, project, excluded } = cruise;
  const [types, not] = [stringsAt(to, ['dependencyTypes']), stringsAt(to, ['dependencyTypesNot'])];
  const odd =
    types.find((type) => type !== 'core' && type !== 'local') ?? not.find((type) => !HARMLESS_TYPES.test(type));
  if (odd) throw new Unsupported(`Bylaw does not tell imports of the type "${odd}" from others.`);
  const own = [...project.folders].filter((folder) => !folder.includes('/')).map((folder) => `${folder}/**`);
  const everything = types.includes('core')
    ? ['node:*']
    : not.includes('npm') || types.includes('local')
      ? own
      : ['**'];
  const wanted = to.path ? globsAt(to, 'path', cruise).flatMap(asImports) : everything;
  const allowed = [...globsAt(to, 'pathNot', cruise).flatMap((glob) => asImports(glob).slice(0, 1)), ...excluded];
  const more = [
    not.includes('aliased-subpath-import') && '#*',
    not.includes('core') && wanted.includes('**') && 'node:*',
  ];
  return {
    'forbid-import': compact([...wanted, ...[...allowed, ...more].flatMap((glob) => (glob ? `!${glob}` : []))]),
    ...(to.reachable === true && { transitive: true }),
  };
}

function kindFor(cruise: Cruise): Kind {
  const { from, to } = cruise;
  const faults = stringsAt(to, ['dependencyTypes']).flatMap((type) => FAULTS[type] ?? []);
  const isPlain = !to.path && !to.pathNot;
  if (from.orphan === true) return { 'no-orphans': true, isolated: true };
  if (!isPlain && (to.circular || to.couldNotResolve || faults.length > 0))
    throw new Unsupported('It also limits what is imported, which that kind of rule cannot.');
  if (to.circular === true) return { 'no-cycles': true };
  if (to.couldNotResolve === true) return { 'declared-imports': ['missing', 'undeclared'] };
  return faults.length > 0 ? { 'declared-imports': [...new Set(faults)] } : importBan(cruise);
}

function ruleFor(cruise: Cruise, countsTypes: boolean): Kind {
  const { from, to, excluded } = cruise;
  // For what must be reachable, the importers are the entries, and the imported files are those that are judged.
  const judged = to.reachable === false ? to : from;
  const [selected, except] = [globsAt(judged, 'path', cruise), [...globsAt(judged, 'pathNot', cruise), ...excluded]];
  const place = {
    in: compact(selected.length > 0 ? selected : ['**']),
    ...(except.length > 0 && { except: compact(except) }),
  };
  if (judged === to) return { ...place, 'no-orphans': compact(globsAt(from, 'path', cruise)) };
  const kind = kindFor(cruise);
  const ignored = [to, to.viaOnly].flatMap((side) => stringsAt(side, ['dependencyTypesNot']));
  if (kind['no-orphans']) return { ...place, ...kind };
  const types = (!countsTypes || ignored.includes('type-only')) && ({ typeImports: 'ignore' } as const);
  return {
    ...place,
    ...kind,
    ...types,
    ...((to.dynamic === false || ignored.includes('dynamic-import')) && { lazyImports: 'ignore' as const }),
  };
}

/** What the groups of `from.path` stand for in today's files. A rule that uses `$1` becomes one rule for each. */
function capturesOf(name: string, from: Fields, to: Fields, { files }: ProjectFiles): string[][] {
  if (!/\$\d/.test(JSON.stringify(to))) return [[]];
  const regex = new RegExp(stringsAt(from, ['path']).join('|'));
  const found = withinTime(name, "the project's paths", () =>
    [...files].flatMap((path) => [regex.exec(path)?.slice(1) ?? []]),
  );
  return uniqBy(
    found.filter((captures) => captures.length > 0),
    String,
  );
}

/** The files that it looks at. A report names the folders that it was run on. */
function cruisedBy(options: unknown): string[] {
  const only = [...stringsAt(options, ['includeOnly']), ...stringsAt(options, ['includeOnly', 'path'])];
  if (only.length > 0) return only.flatMap((source) => regexToGlobs(source));
  const folders = stringsAt(options, ['args'])
    .flatMap((args) => args.match(/\S+/g) ?? [])
    .map((folder) => posix.normalize(`${folder}/`).slice(0, -1));
  // From a single file it goes on to whatever that imports.
  return folders.some((folder) => /^(\.\.?(\/|$)|\/)|^[^*]*\.[cm]?[jt]sx?$/.test(folder)) ? [] : folders;
}

function rulesOf(entry: Fields, options: unknown, project: ProjectFiles): Rule[] {
  const [from, to] = [entry.from, entry.to].map((side) => (isRecord(side) ? side : {})) as [Fields, Fields];
  const isHarmless = ([key, value]: [string, unknown]): boolean =>
    CONDITIONS.includes(key) ||
    (value === false && /^(exoticallyRequired|dynamic)$/.test(key)) ||
    (key === 'viaOnly' && Object.keys(value ?? {}).join() === 'dependencyTypesNot');
  const [odd] = [...Object.entries(from), ...Object.entries(to)].find((each) => !isHarmless(each)) ?? [
    ['module', 'scope'].find((key) => entry[key] && entry[key] !== 'module'),
  ];
  if (odd) throw new Unsupported(`Bylaw has nothing like its "${odd}".`);
  const name = String(entry.name ?? 'unnamed');
  const excluded = [...stringsAt(options, ['exclude']), ...stringsAt(options, ['exclude', 'path'])].flatMap((source) =>
    regexToGlobs(source),
  );
  const within = cruisedBy(options);
  const all = capturesOf(name, from, to, project);
  return all.map((captures) => ({
    id: ruleId(name, ...(all.length > 1 ? captures : [])),
    ...ruleFor({ from, to, captures, excluded, project }, Boolean(valueAt(options, ['tsPreCompilationDeps']))),
    ...(within.length > 0 && { within: compact(within) }),
    ...(entry.severity !== 'error' && { severity: 'nice-to-have' as const }),
    ...(typeof entry.comment === 'string' && { message: oneLine(entry.comment) }),
  }));
}

export const dependencyCruiser: Converter = {
  tool: 'dependency-cruiser',
  files: ['json', 'js', 'cjs', 'mjs'].map((ending) => `.dependency-cruiser.${ending}`),
  sign: '',
  convert({ text, path }, project) {
    if (/dependency-cruiser[\w.-]*\.[cm]?js$/.test(path)) return [{ name: 'all its rules', unsupported: PRINT }];
    if (!path.endsWith('.json') || !/"(forbidden|allowed|required|extends)"/.test(text) || /eslintrc/.test(path))
      return undefined;
    const { value } = parseJson(text, path);
    const config = valueAt(value, ['summary', 'ruleSetUsed']) ?? value;
    const options = valueAt(value, ['summary', 'optionsUsed']) ?? valueAt(value, ['options']);
    const forbidden = [valueAt(config, ['forbidden'])]
      .flat()
      .filter(isRecord)
      .filter(({ severity }) => severity !== 'ignore');
    const others = {
      extends: `The rules that it extends are in another file. ${PRINT.replace(/^.*?\. /, '')}`,
      allowed: 'Write it as allow-import rules.',
      required: 'Bylaw has no rule that requires an import.',
    };
    return [
      ...forbidden.map((entry) => converted(String(entry.name ?? 'unnamed'), () => rulesOf(entry, options, project))),
      ...Object.entries(others).flatMap(([name, unsupported]) =>
        [valueAt(config, [name]) ?? []].flat().length > 0 ? { name, unsupported } : [],
      ),
    ];
  },
};
