import { sumBy } from 'es-toolkit';
import { compareText } from '../../core/strings.ts';
import { loadManifests } from '../inventory/dependencies.ts';
import { COMPLEX, functionsOf } from './complexity.ts';
import { findHotspots } from './hotspots.ts';
import { type Change, recentChanges } from './recent-commits.ts';
import {
  languagesOf,
  ROLES,
  type SourceFile,
  type Survey,
  withoutCompiledRequirements,
  writtenCode,
} from './survey.ts';

const MOST_LISTED = 10;

function sizeOf(sources: readonly SourceFile[]): { files: number; lines: number } {
  return { files: sources.length, lines: sumBy(sources, ({ lines }) => lines) };
}

async function functionMetrics(survey: Survey): Promise<object> {
  const functions = [...(await functionsOf(survey, writtenCode(survey)))]
    .flatMap(([file, own]) => own.map((each) => ({ file, ...each })))
    .sort((a, b) => b.complexity - a.complexity || compareText(a.file, b.file));
  const total = sumBy(functions, ({ complexity }) => complexity);
  return {
    count: functions.length,
    meanComplexity: functions.length > 0 ? Math.round((total * 10) / functions.length) / 10 : null,
    complex: functions.filter(({ complexity }) => complexity > COMPLEX).length,
    mostComplex: functions.filter(({ complexity }) => complexity > 1).slice(0, MOST_LISTED),
  };
}

/** Distinct packages. One that any manifest needs to run counts as `main`. */
async function dependencyMetrics(survey: Survey): Promise<object> {
  const direct = (await loadManifests(survey.scope, withoutCompiledRequirements(survey))).dependencies.filter(
    ({ group }) => group !== 'indirect',
  );
  const count = (entries: typeof direct): number =>
    new Set(entries.map(({ ecosystem, name }) => `${ecosystem} ${name}`)).size;
  return { direct: count(direct), main: count(direct.filter(({ group }) => group === 'main')) };
}

function activityOf(changes: readonly Change[]): object | null {
  const dates = changes.map(({ date }) => date.slice(0, 10)).sort();
  if (dates.length === 0) return null;
  return {
    commits: changes.length,
    authors: new Set(changes.map(({ author }) => author)).size,
    from: dates[0],
    to: dates.at(-1),
  };
}

/** The size, the complexity and the recent history of the code. */
export async function projectMetrics(survey: Survey): Promise<object> {
  const { sources } = survey;
  const changes = await recentChanges(survey.scope);
  return {
    ...sizeOf(sources),
    languages: languagesOf(sources),
    byRole: Object.fromEntries(ROLES.map((role) => [role, sizeOf(sources.filter((source) => source.role === role))])),
    generated: sizeOf(sources.filter(({ isGenerated }) => isGenerated)),
    largestFiles: writtenCode(survey)
      .sort((a, b) => b.lines - a.lines)
      .slice(0, MOST_LISTED)
      .map(({ path, lines }) => ({ file: path, lines })),
    functions: await functionMetrics(survey),
    dependencies: await dependencyMetrics(survey),
    activity: activityOf(changes),
    hotspots: await findHotspots(survey, changes),
  };
}
