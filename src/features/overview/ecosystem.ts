import { posix } from 'node:path';
import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import type { Finding } from '../../core/finding.ts';
import { compareText, groupBy } from '../../core/strings.ts';
import { importLanguageOf } from '../../languages/index.ts';
import { loadManifests } from '../inventory/dependencies.ts';
import { hasComplexity } from './complexity.ts';
import { findHotspots, hotspotSchema } from './hotspots.ts';
import { moduleGraph, moduleSchema } from './modules.ts';
import { patternSchema } from './patterns/definitions.ts';
import { findPatterns } from './patterns/find.ts';
import { recentChanges } from './recent-commits.ts';
import { languageSchema, languagesOf, packageOf, type Survey, withoutCompiledRequirements } from './survey.ts';
import { findTechnologies, technologySchema } from './technologies.ts';

/** The resource of a technology or a pattern has the rest. */
const MOST_EVIDENCE = 3;

const evidenceCount = z.int().describe(`The first ${MOST_EVIDENCE} are given, and its uri has all.`);

export const ecosystemShape = {
  languages: z.array(languageSchema),
  packages: z.array(
    z.object({
      path: z.string(),
      manifest: z.string(),
      files: z.int(),
      lines: z.int(),
      dependencies: z.array(z.string()).describe('What its manifests say that it needs to run.'),
    }),
  ),
  technologies: z.array(technologySchema.extend({ evidenceCount })),
  patterns: z.array(patternSchema.extend({ evidenceCount })),
  modules: z.array(moduleSchema),
  cycles: z.array(z.array(z.string())).describe('Modules that import each other at run time.'),
  mermaid: z.string(),
  hotspots: z.array(hotspotSchema),
  unknown: z.array(z.string()).describe('What could not be told, and why.'),
};

export type Ecosystem = z.output<z.ZodObject<typeof ecosystemShape>>;

function shortened<Entry extends { evidence: unknown[]; exceptions?: unknown[] }>(
  entry: Entry,
): Entry & { evidenceCount: number } {
  const { evidence, exceptions } = entry;
  return {
    ...entry,
    evidence: evidence.slice(0, MOST_EVIDENCE),
    evidenceCount: evidence.length,
    ...(exceptions && { exceptions: exceptions.slice(0, MOST_EVIDENCE) }),
  };
}

async function packagesOf(survey: Survey): Promise<Ecosystem['packages']> {
  const members = groupBy(survey.sources, ({ path }) => packageOf(survey, path));
  const { dependencies } = await loadManifests(survey.scope, withoutCompiledRequirements(survey));
  const needed = groupBy(
    dependencies.filter(({ group }) => group === 'main'),
    ({ file }) => posix.dirname(file),
  );
  return [...survey.packages]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([path, manifest]) => {
      const own = members.get(path);
      const names = [...new Set(needed.get(path)?.map(({ name }) => name))];
      return own
        ? { path, manifest, files: own.length, lines: sumBy(own, ({ lines }) => lines), dependencies: names }
        : [];
    });
}

function gaps({ sources }: Survey, hasHistory: boolean): string[] {
  const product = sources.filter(({ role, language }) => role === 'product' && language !== 'Shell');
  const lacking = (can: (path: string) => unknown): string =>
    [...new Set(product.filter(({ path }) => !can(path)).map(({ language }) => language))].sort().join(', ');
  const [unlinked, unmeasured] = [lacking(importLanguageOf), lacking(hasComplexity)];
  return [
    product.length > 0 &&
      !hasHistory &&
      'Hotspots need commits in git. adr://project_metrics has the most complex functions.',
    unlinked && `Imports are not read for ${unlinked}, so dependsOn leaves them out.`,
    unmeasured && `Complexity is not measured for ${unmeasured}, so hotspots leave those files out.`,
  ].flatMap((gap) => gap || []);
}

/** What a project is made of. The diagram marks the edges on which `breaches` lie. */
export async function analyseEcosystem(survey: Survey, breaches: readonly Finding[]): Promise<Ecosystem> {
  const technologies = await findTechnologies(survey);
  const { modules, cycles, mermaid } = await moduleGraph(survey, breaches);
  const changes = await recentChanges(survey.scope);
  return {
    languages: languagesOf(survey.sources),
    packages: await packagesOf(survey),
    technologies: technologies.map(shortened),
    patterns: (await findPatterns(survey, technologies)).map(shortened),
    modules,
    cycles,
    mermaid,
    hotspots: await findHotspots(survey, changes),
    unknown: gaps(survey, changes.length > 0),
  };
}
