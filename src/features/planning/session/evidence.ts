import * as z from 'zod';
import type { Scope } from '../../../core/scope.ts';
import { plural } from '../../../core/strings.ts';
import { loadDecisions } from '../../decisions/load.ts';
import { technologiesImported } from '../../governance/usage.ts';
import { loadImportGraph } from '../../inventory/imports/graph.ts';
import { type TechnologyInUse, technologiesInUse } from '../../inventory/in-use.ts';
import { findMentions } from '../../inventory/mentions.ts';
import type { Technology } from '../../inventory/technologies.ts';
import { areRivals, bearingSchema, bearingsOn } from '../bearing.ts';
import { nameOf } from './answers.ts';

const MOST_FILES = 10;

const useSchema = z.object({
  technology: z.string(),
  declaredAt: z.string(),
  importingFiles: z.int(),
  files: z.array(z.string()).describe(`The first ${MOST_FILES}.`),
});

export const appraisalSchema = z.object({
  option: z.string(),
  technologies: z
    .array(z.string())
    .describe('The known technologies that it names. Without one, nothing is known of it.'),
  inUse: z.array(useSchema),
  rivals: z.array(useSchema).describe('What the project has in the same role.'),
  decisions: z.array(bearingSchema),
});

export type Appraisal = z.output<typeof appraisalSchema>;

export function technologiesNamed(text: string): Technology[] {
  return [...new Set(findMentions(text).map(({ technology }) => technology))];
}

/** What the manifests, the imports and the decisions say of each option. */
export async function appraise(options: readonly string[], scope: Scope): Promise<Appraisal[]> {
  const { adrs } = await loadDecisions(scope.workspace, scope);
  const { technologies: used } = await technologiesInUse(scope);
  const graph = options.some((option) => findMentions(option).length > 0) ? await loadImportGraph(scope) : undefined;
  const imports = scope.files.map((file) => ({
    file,
    technologies: graph ? technologiesImported(graph.importsOf(file)) : [],
  }));
  const describe = ({ technology, evidence: [first] }: TechnologyInUse): z.output<typeof useSchema> => {
    const files = imports.filter(({ technologies }) => technologies.includes(technology)).map(({ file }) => file);
    return {
      technology: technology.name,
      declaredAt: `${first?.file}:${first?.line}`,
      importingFiles: files.length,
      files: files.slice(0, MOST_FILES),
    };
  };
  return options.map((option) => {
    const named = technologiesNamed(nameOf(option));
    const own = used.filter(({ technology }) => named.includes(technology));
    const fresh = named.filter((technology) => !own.some((use) => use.technology === technology));
    return {
      option,
      technologies: named.map(({ name }) => name),
      inUse: own.map(describe),
      rivals: used
        .filter((use) => !own.includes(use) && fresh.some((other) => areRivals(use.technology, other)))
        .map(describe),
      decisions: named.flatMap((technology) => bearingsOn(technology, adrs)),
    };
  });
}

/** The facts of an appraisal, as sentences for the record. */
export function factsOf({ inUse, rivals, decisions }: Appraisal): string[] {
  return [
    ...[...inUse, ...rivals].map(({ technology, declaredAt, importingFiles }) => {
      const imported = importingFiles > 0 ? `, and imported by ${plural(importingFiles, 'file')}` : '';
      return `${technology} is declared at ${declaredAt}${imported}.`;
    }),
    ...decisions.map(({ path, line, message }) => `${path}:${line}: ${message}`),
  ];
}

/** The work that the project's state shows. Whether a rival goes or stays is the person's to say. */
export function tasksFor({ option, technologies, inUse, rivals }: Appraisal): string[] {
  const fresh = technologies.filter((name) => !inUse.some(({ technology }) => technology === name));
  const tasks = [
    ...fresh.map((name) => `Add ${name} to the project`),
    ...rivals.map(({ technology, declaredAt, importingFiles }) => {
      const imported = importingFiles > 0 ? `, imported by ${plural(importingFiles, 'file')}` : '';
      return `Settle what stays on ${technology} (${declaredAt}${imported})`;
    }),
  ];
  return tasks.length > 0 ? tasks : [`Implement the decision: ${nameOf(option)}`];
}
