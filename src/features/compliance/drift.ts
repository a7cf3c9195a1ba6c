import * as z from 'zod';
import type { Adr } from '../decisions/adr.ts';
import type { Evidence, TechnologyInUse } from '../inventory/in-use.ts';
import { isProductFile, type ProjectLayout } from '../inventory/layout.ts';
import type { Technology } from '../inventory/technologies.ts';
import { namesOf } from '../prose/draft.ts';
import { stancesOf } from '../prose/stances.ts';
import { roles } from '../prose/tables.ts';
import { isOnePackage } from '../prose/terms.ts';

export const evidenceSchema = z.object({ file: z.string(), line: z.int(), message: z.string() });
export type Proof = z.output<typeof evidenceSchema>;

export const driftSchema = evidenceSchema.extend({
  kind: z
    .enum(['missing', 'replaced', 'unwanted'])
    .describe('Chosen but absent; absent with a rival present; turned down but present.'),
  technology: z.string(),
});
export type Drift = z.output<typeof driftSchema>;

/** The technologies that the product uses, each with its best evidence. */
export type Stack = ReadonlyMap<Technology, Evidence>;

export function stackOf(technologies: readonly TechnologyInUse[]): Stack {
  return new Map(
    technologies.flatMap(({ technology, evidence }) => {
      const best = evidence.find(({ file }) => isProductFile(file) || file.startsWith('.'));
      return best ? [[technology, best] as const] : [];
    }),
  );
}

export function shownBy({ name }: Technology, { file, line, text, kind }: Evidence): Proof {
  return { file, line, message: kind === 'file' ? `${file} shows ${name}.` : `${name} is declared as ${text}.` };
}

/** Where the manifests disagree with what a record chose or turned down. `wanted` is all that binding records chose. */
export function driftOf(adr: Adr, stack: Stack, wanted: ReadonlySet<Technology>, layout: ProjectLayout): Drift[] {
  const { chosen, ruledOut } = stancesOf(adr);
  const drift = new Map<Technology, Drift>();
  const report = (
    technology: Technology,
    kind: Drift['kind'],
    { file, line }: Pick<Proof, 'file' | 'line'>,
    message: string,
  ): void => {
    if (!drift.has(technology)) drift.set(technology, { kind, technology: technology.name, file, line, message });
  };
  for (const {
    term: { technology },
  } of ruledOut.filter(({ term, limit }) => !limit && !isOnePackage(term))) {
    const evidence =
      technology && !wanted.has(technology) && technology.category !== 'language' && stack.get(technology);
    if (evidence)
      report(
        technology,
        'unwanted',
        evidence,
        `The record turns down ${technology.name}, but the project has ${evidence.text}.`,
      );
  }
  for (const { technology, sentence } of chosen) {
    // Absence means something only if a manifest would have shown it.
    if (
      stack.has(technology) ||
      !roles()[technology.category] ||
      layout.dependencies.length === 0 ||
      namesOf(technology, 'packages', layout).length === 0
    )
      continue;
    const rival = [...stack].find(([other]) => other.category === technology.category && !wanted.has(other));
    if (rival)
      report(
        technology,
        'replaced',
        rival[1],
        `The record chooses ${technology.name}, but the project has ${rival[0].name} (${rival[1].text}) and no ${technology.name}.`,
      );
    else
      report(
        technology,
        'missing',
        { file: adr.path, line: sentence.line },
        `The record chooses ${technology.name}, which no manifest or container file declares.`,
      );
  }
  return [...drift.values()];
}
