import * as z from 'zod';
import type { Scope } from '../../../core/scope.ts';
import { plural } from '../../../core/strings.ts';
import { loadDecisions } from '../../decisions/load.ts';
import { loadImportGraph } from '../../inventory/imports/graph.ts';
import { technologiesInUse } from '../../inventory/in-use.ts';
import { findMentions } from '../../inventory/mentions.ts';
import type { Technology } from '../../inventory/technologies.ts';
import { technologiesImported } from '../../inventory/usage.ts';
import { assetsOf, concernsIn, optionsFor, type TradeOff, tradeOffOf, tradeOffSchema } from '../concerns.ts';
import { areRivals, decidedSchema, decisionsOn } from '../decided.ts';
import { nameOf } from './answers.ts';

const MOST_FILES = 10;

const useSchema = z.object({
  technology: z.string(),
  declaredAt: z.string().nullable().describe('Null if it is only imported.'),
  importingFiles: z.int(),
  files: z.array(z.string()).describe(`The first ${MOST_FILES}.`),
});

type Use = z.output<typeof useSchema>;

export const appraisalSchema = z.object({
  option: z.string(),
  technologies: z.array(z.string()).describe('The known technologies that it names.'),
  inUse: z.array(useSchema),
  rivals: z.array(useSchema).describe('What the project has in the same role.'),
  decisions: z.array(decidedSchema),
  tradeOff: tradeOffSchema.optional().describe('Of the usual approach that it is a case of.'),
});

export type Appraisal = z.output<typeof appraisalSchema>;

export function technologiesNamed(text: string): Technology[] {
  return [...new Set(findMentions(text).map(({ technology }) => technology))];
}

/** What the manifests, the imports and the decisions say of each option. */
export async function appraise(
  options: readonly string[],
  problem: string | undefined,
  scope: Scope,
): Promise<Appraisal[]> {
  const assets = await assetsOf(scope);
  const { adrs } = await loadDecisions(scope.workspace, scope);
  const { technologies: used } = await technologiesInUse(scope);
  const graph = options.some((option) => findMentions(option).length > 0) ? await loadImportGraph(scope) : undefined;
  const imports = scope.files.map((file) => ({
    file,
    technologies: graph ? technologiesImported(graph.importsOf(file)) : [],
  }));
  const describe = (technology: Technology): Use => {
    const [first] = used.find((use) => use.technology === technology)?.evidence ?? [];
    const files = imports.filter(({ technologies }) => technologies.includes(technology)).map(({ file }) => file);
    return {
      technology: technology.name,
      declaredAt: first ? `${first.file}:${first.line}` : null,
      importingFiles: files.length,
      files: files.slice(0, MOST_FILES),
    };
  };
  return options.map((option) => {
    const named = technologiesNamed(nameOf(option));
    const declared = used.map(({ technology }) => technology);
    const fresh = named.filter((technology) => !declared.includes(technology));
    return {
      option,
      technologies: named.map(({ name }) => name),
      inUse: named.map(describe).filter(({ declaredAt, importingFiles }) => declaredAt !== null || importingFiles > 0),
      rivals: declared
        .filter((other) => !named.includes(other) && fresh.some((technology) => areRivals(other, technology)))
        .map(describe),
      decisions: named.flatMap((technology) => decisionsOn(technology, adrs)),
      tradeOff: tradeOffOf(nameOf(option), problem ?? '', assets),
    };
  });
}

/** The usual ways to settle the first concern that a problem raises. */
export async function candidatesFor(problem: string, scope: Scope): Promise<TradeOff[]> {
  const [concern] = concernsIn(problem);
  return concern ? optionsFor(concern, problem, await assetsOf(scope)) : [];
}

function whereUsed({ declaredAt, importingFiles }: Use): string {
  const imported = importingFiles > 0 ? ` and imported by ${plural(importingFiles, 'file')}` : '';
  return `declared ${declaredAt ? `at ${declaredAt}` : 'nowhere'}${imported}`;
}

/** The facts of an appraisal, as sentences for the record. */
export function factsOf({ inUse, rivals, decisions, tradeOff }: Appraisal): string[] {
  return [
    ...[...inUse, ...rivals].map((use) => `${use.technology} is ${whereUsed(use)}.`),
    ...(inUse.length + rivals.length === 0 ? (tradeOff?.has ?? []) : []).map((part) => `The project has ${part}.`),
    ...decisions.map(({ path, line, message }) => `${path}:${line}: ${message}`),
  ];
}

export function consequencesOf({ tradeOff, decisions }: Appraisal): string[] {
  return [
    ...(tradeOff ? [`Gain: ${tradeOff.gain}.`, `Cost: ${tradeOff.cost}.`] : []),
    ...decisions
      .filter(({ isConflict }) => isConflict)
      .map(({ message }) => `This departs from an earlier decision: ${message}`),
  ];
}

/** The work that the project's state shows. Whether a rival goes or stays is the person's to say. */
export function tasksFor({ option, technologies, inUse, rivals }: Appraisal): string[] {
  const fresh = technologies.filter(
    (name) => !inUse.some(({ technology, declaredAt }) => technology === name && declaredAt),
  );
  const tasks = [
    ...fresh.map((name) => `Add ${name} to the project's dependencies`),
    ...rivals.map((use) => `Settle what stays on ${use.technology}, which is ${whereUsed(use)}`),
  ];
  return tasks.length > 0 ? tasks : [`Implement the decision: ${nameOf(option)}`];
}
