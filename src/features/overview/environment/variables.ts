import { escapeRegExp, uniqBy } from 'es-toolkit';
import * as z from 'zod';
import { lazy, yieldIfBusy } from '../../../core/async.ts';
import { compareText, groupBy } from '../../../core/strings.ts';
import { pathMatcher } from '../../../core/workspace/globs.ts';
import { type Place, placeSchema, showPlace } from '../place.ts';
import type { Survey } from '../survey.ts';
import { type Use, usesInCode } from './code-uses.ts';
import { isDotenv, usesInConfig } from './config-uses.ts';
import { type Mismatch, MOST_PLACES } from './mismatch.ts';
import { settings } from './settings.ts';
import type { SetupFile } from './setup-files.ts';

export const variableSchema = z.object({
  name: z.string(),
  required: z.boolean().describe('It is read without a fallback, or its absence is an error.'),
  read: z.array(placeSchema).describe(`The first place in each of up to ${MOST_PLACES} files.`),
  declared: z.array(placeSchema),
});

export type Variable = z.output<typeof variableSchema>;

interface Tracked {
  name: string;
  reads: Use[];
  declarations: Use[];
}

const providedNames = lazy(() => pathMatcher(settings().provided));
const isProvided = (name: string): boolean => providedNames()(name) || providedNames()(name.toUpperCase());
const DOCUMENT = /\.(mdx?|rst|adoc|txt)$/i;
const CONFIG =
  /\.(ya?ml|toml|json|ini|cfg|conf|properties|xml|prisma|tf|html|tmpl|template)$|(^|\/)(Docker|Make|Proc)file[^/]*$/i;

function preferring(uses: readonly Use[], isPreferred: (use: Use) => boolean): readonly Use[] {
  return uses.some(isPreferred) ? uses.filter(isPreferred) : uses;
}

function placesOf(uses: readonly Use[]): Place[] {
  return uniqBy(uses, ({ file }) => file)
    .slice(0, MOST_PLACES)
    .map(({ file, line }) => ({ file, line }));
}

/** Those of `names` that one of the files holds as a word. */
async function mentioned(
  survey: Survey,
  paths: readonly string[],
  names: readonly string[],
  flags = '',
): Promise<Set<string>> {
  const found = new Set<string>();
  if (names.length === 0) return found;
  const words = new RegExp(`\\b(?:${names.map(escapeRegExp).join('|')})\\b`, `g${flags}`);
  for (const path of paths) {
    await yieldIfBusy(survey.scope.signal);
    for (const word of survey.read(path)?.text.match(words) ?? []) found.add(word.toUpperCase());
  }
  return found;
}

/** A mention in the docs will do, unless the product needs the variable and the project keeps such names in env files. */
async function undeclared(
  survey: Survey,
  variables: readonly Tracked[],
  roles: Map<string, string>,
): Promise<Mismatch[]> {
  const missing = variables.filter(
    ({ name, reads, declarations }) =>
      declarations.length === 0 && !isProvided(name) && reads.some(({ how }) => how !== 'setting'),
  );
  const documents = survey.files.filter(
    (path) => DOCUMENT.test(path) && !/(^|\/)(todo|change|release|history)[^/]*$/i.test(path),
  );
  const documented = await mentioned(
    survey,
    documents,
    missing.map(({ name }) => name),
  );
  const hasDotenv = survey.files.some(isDotenv);
  return missing.flatMap(({ name, reads }): Mismatch[] => {
    const inProduct = reads.filter(({ file }) => (roles.get(file) ?? 'product') === 'product');
    const required = inProduct.find(({ how }) => how === 'required');
    const first = required ?? reads.find(({ how }) => how === 'required') ?? inProduct[0];
    if (!first || (documented.has(name.toUpperCase()) && !(required && hasDotenv))) return [];
    const how = first.how === 'required' ? 'without a fallback' : 'as an option';
    const message = `${name} is read ${how} in ${showPlace(first)}, and no env, container, CI or infrastructure file declares it.`;
    const severity = required ? 'important' : 'nice-to-have';
    return [{ kind: 'undeclared-variable', name, severity, message, evidence: placesOf([first, ...reads]) }];
  });
}

/** Names are built and passed on in many ways, so any mention outside the env files counts as a use. */
async function unused(survey: Survey, variables: readonly Tracked[], roles: Map<string, string>): Promise<Mismatch[]> {
  const idle = variables.filter(
    ({ name, reads, declarations }) =>
      reads.length === 0 && !isProvided(name) && declarations.every(({ file }) => isDotenv(file)),
  );
  const others = survey.files.filter(
    (path) => !isDotenv(path) && (roles.has(path) || (CONFIG.test(path) && !/lock\.\w+$/.test(path))),
  );
  const used = await mentioned(
    survey,
    others,
    idle.map(({ name }) => name),
    'i',
  );
  return idle
    .filter(({ name }) => !used.has(name.toUpperCase()))
    .map(({ name, declarations }) => ({
      kind: 'unused-variable',
      name,
      severity: 'nice-to-have',
      message: `${name} is declared in ${declarations[0]?.file}, and no code or config names it. Unless a library reads it, it can go.`,
      evidence: placesOf(declarations),
    }));
}

/** The variables that the project reads or that its env files declare, and where the two disagree. */
export async function analyseVariables(
  survey: Survey,
  setup: readonly SetupFile[],
): Promise<{ variables: Variable[]; mismatches: Mismatch[] }> {
  const roles = new Map(survey.sources.map(({ path, role }) => [path, role]));
  const inCode: Use[][] = [];
  for (const { path } of survey.sources.toSorted(
    (a, b) => Number(b.role === 'product') - Number(a.role === 'product'),
  )) {
    await yieldIfBusy(survey.scope.signal);
    const file = survey.read(path);
    if (file) inCode.push(usesInCode(file));
  }
  const all = [...usesInConfig(survey, setup), ...inCode.flat()];
  const settingNames = new Set(all.filter(({ anyCase }) => anyCase).map(({ name }) => name));
  const tracked = [...groupBy(all, ({ name }) => (settingNames.has(name.toUpperCase()) ? name.toUpperCase() : name))]
    .map(([name, uses]): Tracked => {
      const reads = uses
        .filter(({ how }) => how !== 'declared')
        .sort((a, b) => Number(roles.has(b.file)) - Number(roles.has(a.file)));
      // What a test sets is there for tests alone.
      const isForTests = reads.every(({ file }) => roles.get(file) === 'tests');
      const declarations = uses
        .filter(({ how, file }) => how === 'declared' && (isForTests || roles.get(file) !== 'tests'))
        .sort((a, b) => Number(isDotenv(b.file)) - Number(isDotenv(a.file)));
      return { name, reads, declarations };
    })
    .filter(({ reads, declarations }) => reads.length > 0 || declarations.some(({ file }) => isDotenv(file)))
    .sort((a, b) => compareText(a.name, b.name));
  return {
    variables: tracked.map(({ name, reads, declarations }) => ({
      name,
      required: preferring(reads, ({ file }) => roles.get(file) !== 'tests').some(({ how }) => how === 'required'),
      read: placesOf(reads),
      declared: placesOf(declarations),
    })),
    mismatches: [...(await undeclared(survey, tracked, roles)), ...(await unused(survey, tracked, roles))],
  };
}
