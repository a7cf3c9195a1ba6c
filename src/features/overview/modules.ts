import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import type { Finding } from '../../core/finding.ts';
import { compareText, groupBy } from '../../core/strings.ts';
import { cyclicGroups, shortestCycle } from '../inventory/imports/cycles.ts';
import type { Edge } from '../inventory/imports/graph.ts';
import { drawModules } from './mermaid.ts';
import { type Part, partition } from './partition.ts';
import { languagesOf, packageOf, ROLES, type Role, type Survey } from './survey.ts';

export const moduleSchema = z.object({
  id: z.string(),
  path: z.string().describe('Its folder. A module in a folder below has its own files.'),
  files: z.int(),
  lines: z.int(),
  language: z.string(),
  role: z.enum(ROLES),
  package: z.string().describe('The folder of the nearest manifest.'),
  dependsOn: z.array(z.string()).describe('The modules that it imports, the most used first.'),
});

export type Module = z.output<typeof moduleSchema>;

type Violation = Pick<Finding, 'rule' | 'severity' | 'issue' | 'file' | 'line' | 'decision'>;

export interface ModuleEdge {
  from: string;
  to: string;
  imports: number;
  violations: Violation[];
}

export interface ModuleGraph {
  modules: Module[];
  edges: ModuleEdge[];
  /** A shortest cycle of each group of the product's modules that import each other at run time. */
  cycles: string[][];
  mermaid: string;
}

interface Crossing {
  from: string;
  to: string;
  edge: Edge;
}

function roleOfPart({ sources }: Part): Role {
  return ROLES.find((role) => sources.some((source) => source.role === role)) ?? 'support';
}

const placeOf = (file: string | undefined, line: number, column: number): string => `${file}:${line}:${column}`;

/** A folder and one inside it often import each other through an index, and that is no tangle. */
function isNested({ from, to }: Crossing): boolean {
  return from === '.' || to === '.' || from.startsWith(`${to}/`) || to.startsWith(`${from}/`);
}

function cyclesAmong(crossings: readonly Crossing[]): string[][] {
  const outgoing = new Map(
    [...groupBy(crossings, ({ from }) => from)].map(([from, own]) => [from, [...new Set(own.map(({ to }) => to))]]),
  );
  const successors = (id: string): string[] => outgoing.get(id) ?? [];
  return cyclicGroups(outgoing.keys(), successors).map((group) =>
    shortestCycle(group, group.toSorted(compareText), successors),
  );
}

/** The project's modules and the imports between them. Each of `breaches` that is at such an import is put on its edge. */
export async function moduleGraph(survey: Survey, breaches: readonly Finding[] = []): Promise<ModuleGraph> {
  const parts = partition(survey);
  const graph = await survey.imports();
  const homes = new Map(parts.flatMap(({ path, sources }) => sources.map((source) => [source.path, path])));
  const breachesAt = groupBy(breaches, ({ file, line, column }) => placeOf(file, line, column));
  const placeOfEdge = ({ from, line, column }: Edge): string => placeOf(from, line, column);

  const crossings = parts.flatMap((part) => {
    const role = roleOfPart(part);
    return part.sources.flatMap((source) =>
      graph
        .importsOf(source.path)
        // What a test beside the code imports is no dependency of that code.
        .filter((edge) => source.role === role || breachesAt.has(placeOfEdge(edge)))
        .flatMap((edge) =>
          edge.targets.flatMap((target): Crossing[] => {
            const to = homes.get(target);
            return to && to !== part.path ? [{ from: part.path, to, edge }] : [];
          }),
        ),
    );
  });

  const edges = [...groupBy(crossings, ({ from }) => from)]
    .flatMap(([from, outgoing]) =>
      [...groupBy(outgoing, ({ to }) => to)].map(([to, own]): ModuleEdge => {
        const statements = [...new Set(own.map(({ edge }) => placeOfEdge(edge)))];
        const violations = statements
          .flatMap((place) => breachesAt.get(place) ?? [])
          .map(({ rule, severity, issue, file, line, decision }) => ({ rule, severity, issue, file, line, decision }));
        return { from, to, imports: statements.length, violations };
      }),
    )
    .sort((a, b) => compareText(a.from, b.from) || b.imports - a.imports || compareText(a.to, b.to));

  const outgoing = groupBy(edges, ({ from }) => from);
  const modules = parts.map(
    (part): Module => ({
      id: part.path,
      path: part.path,
      files: part.sources.length,
      lines: sumBy(part.sources, ({ lines }) => lines),
      language: languagesOf(part.sources)[0]?.name ?? '',
      role: roleOfPart(part),
      package: packageOf(survey, `${part.path}/_`),
      dependsOn: outgoing.get(part.path)?.map(({ to }) => to) ?? [],
    }),
  );
  const product = new Set(survey.sources.filter(({ role }) => role === 'product').map(({ path }) => path));
  const cycles = cyclesAmong(
    crossings.filter((each) => !each.edge.typeOnly && product.has(each.edge.from) && !isNested(each)),
  );
  return { modules, edges, cycles, mermaid: drawModules(modules, edges) };
}
