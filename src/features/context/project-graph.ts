import * as z from 'zod';
import type { Control } from '../../core/async.ts';
import { groupBy } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { type Bylaws, loadBylaws } from '../compliance/bylaws.ts';
import type { Adr } from '../decisions/adr.ts';
import { adrsNamed } from '../decisions/find.ts';
import { decisionUri } from '../decisions/load.ts';
import { citeEvidence, type TechnologyInUse, technologiesInUse } from '../inventory/in-use.ts';
import { findMentions } from '../inventory/mentions.ts';
import { technologyNamed } from '../inventory/technologies.ts';
import type { Graph } from '../memory/graph.ts';
import { namedIn, namesDecision } from '../memory/mentions.ts';
import { openMemory } from '../memory/open.ts';
import type { Entity, Relation } from '../memory/records.ts';
import { stancesOf } from '../prose/stances.ts';
import { describeRule } from '../rules/describe.ts';
import { type LoadedRule, ruleUri } from '../rules/rule.ts';

export const projectNodeSchema = z.object({
  id: z.string().describe('The kind and the name, as in "adr:0001-use-httpx", "rule:no-print" or "memory:Billing".'),
  kind: z.enum(['memory', 'adr', 'rule', 'technology']),
  type: z.string(),
  name: z.string(),
  observations: z.array(z.string()),
  tags: z.array(z.string()),
  created: z.string().optional(),
  source: z.string().optional().describe('The file that it was derived from.'),
  uri: z.string().optional(),
});

export type ProjectNode = z.output<typeof projectNodeSchema>;

export interface ProjectGraph {
  entities: ProjectNode[];
  relations: Relation[];
}

const link = (from: string, relationType: string, to: string): Relation => ({ from, to, relationType });

function ofDecision(adr: Adr): ProjectGraph {
  const id = `adr:${adr.id}`;
  const { chosen, ruledOut } = stancesOf(adr);
  const observations = adr.sections
    .filter(({ role }) => role === 'decision')
    .flatMap(({ blocks }) => blocks.filter(({ kind }) => kind !== 'code').map(({ text }) => text));
  const toTechnologies = (stances: typeof chosen | typeof ruledOut, type: string): Relation[] =>
    stances.flatMap(({ term }) => (term.technology ? link(id, type, `technology:${term.technology.name}`) : []));
  return {
    entities: [
      {
        id,
        kind: 'adr',
        type: 'architectural_decision',
        name: adr.title,
        observations,
        tags: [adr.status],
        created: adr.date ?? undefined,
        source: adr.path,
        uri: decisionUri(adr.id),
      },
    ],
    relations: [
      ...adr.supersedes.map((other) => link(id, 'supersedes', `adr:${other}`)),
      ...adr.links
        .filter(({ relation }) => relation !== 'amendedBy')
        .map((other) => link(id, other.relation === 'amends' ? 'influences' : 'relates_to', `adr:${other.id}`)),
      ...toTechnologies(chosen, 'depends_on'),
      ...toTechnologies(ruledOut, 'conflicts_with'),
    ],
  };
}

function ofRule({ definition, state, file, adr }: LoadedRule): ProjectGraph {
  const id = `rule:${definition.id}`;
  const observations = [describeRule(definition), ...(definition.message ? [definition.message] : [])];
  return {
    entities: [
      {
        id,
        kind: 'rule',
        type: 'technical_constraint',
        name: definition.id,
        observations,
        tags: [state],
        source: file,
        uri: ruleUri(definition.id),
      },
    ],
    relations: adr ? [link(id, 'implements', `adr:${adr.id}`)] : [],
  };
}

function technologyNode(name: string, use: TechnologyInUse | undefined): ProjectNode {
  const observations = use?.evidence.map(citeEvidence) ?? [];
  const tags = use ? ['in use', use.technology.category] : [];
  return {
    id: `technology:${name}`,
    kind: 'technology',
    type: 'code_component',
    name,
    observations,
    tags,
    source: use?.evidence[0]?.file,
  };
}

const technologiesNamed = new WeakMap<Entity, string[]>();

function memoryNode({ name, entityType: type, observations }: Entity, graph: Graph): ProjectNode {
  const created = graph.node(name)?.created.at || undefined;
  return { id: `memory:${name}`, kind: 'memory', type, name, observations, tags: [], created };
}

function storedRelations(graph: Graph, idOf = (name: string): string => `memory:${name}`): Relation[] {
  return graph.relations().map(({ from, to, relationType }) => link(idOf(from), relationType, idOf(to)));
}

/** An end of a stored relation that is no memory may name a decision, a rule or a technology. */
function nodeNamed(name: string, graph: Graph, { adrs, rules }: Bylaws): string {
  if (graph.node(name)) return `memory:${name}`;
  const bare = name.replace(/^(adr|rule|technology):/, '');
  const [adr, another] = [...new Set([...adrsNamed(adrs, bare), ...adrs.filter(({ title }) => title === bare)])];
  if (adr && !another) return `adr:${adr.id}`;
  if (rules.some(({ definition }) => definition.id === bare)) return `rule:${bare}`;
  const technology = technologyNamed(bare);
  return technology ? `technology:${technology.name}` : `memory:${name}`;
}

/** The memories alone, in the shape of the project's graph. */
export function memoriesAsProjectGraph(graph: Graph): ProjectGraph {
  return { entities: graph.entities().map((entity) => memoryNode(entity, graph)), relations: storedRelations(graph) };
}

function ofMemory(entity: Entity, graph: Graph, adrs: readonly Adr[]): ProjectGraph {
  const { name, observations } = entity;
  const id = `memory:${name}`;
  const text = [name, ...observations].join('\n');
  const named = namedIn(text);
  const technologies =
    technologiesNamed.get(entity) ?? findMentions(text).map(({ technology }) => `technology:${technology.name}`);
  technologiesNamed.set(entity, technologies);
  const decisions = adrs.filter((adr) => namesDecision(named, adr)).map((adr) => `adr:${adr.id}`);
  return {
    entities: [memoryNode(entity, graph)],
    relations: [...decisions, ...technologies].map((other) => link(id, 'relates_to', other)),
  };
}

/** Decisions, rules, technologies and memories as one graph, derived from their files on each call. */
export async function projectGraph(workspace: Workspace, { signal, warn }: Control): Promise<ProjectGraph> {
  const bylaws = await loadBylaws(workspace, { signal, warn });
  const { adrs, rules } = bylaws;
  const { technologies } = workspace.isProject
    ? await technologiesInUse({ workspace, signal, warn })
    : { technologies: [] };
  const memory = await openMemory(workspace).read({ warn });
  const parts = [
    ...adrs.map(ofDecision),
    ...rules.map(ofRule),
    ...memory.entities().map((entity) => ofMemory(entity, memory, adrs)),
  ];
  const stored = storedRelations(memory, (name) => nodeNamed(name, memory, bylaws));
  const all = [...parts.flatMap((part) => part.relations), ...stored];
  const relations = [...groupBy(all, (relation) => JSON.stringify(relation)).values()].flatMap((same) =>
    same.slice(0, 1),
  );

  const uses = new Map(technologies.map((use) => [use.technology.name, use]));
  const named = relations.flatMap(({ from, to }) => [from, to]).flatMap((id) => /^technology:(.*)/.exec(id)?.[1] ?? []);
  const technologyNodes = [...new Set([...uses.keys(), ...named])].map((name) => technologyNode(name, uses.get(name)));
  return { entities: [...parts.flatMap((part) => part.entities), ...technologyNodes], relations };
}
