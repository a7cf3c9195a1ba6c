import { partition } from 'es-toolkit';
import type { Control } from '../../core/async.ts';
import { groupBy, plural } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { loadBylaws } from '../compliance/bylaws.ts';
import type { Statement } from '../compliance/statement.ts';
import { reviewStatements } from '../compliance/statements.ts';
import { technologiesInUse } from '../inventory/in-use.ts';
import { homeOf, INSTRUCTIONS_PATH, STRUCTURE_PATH } from '../proposals/adopt.ts';
import { contractFiles } from '../proposals/contracts/index.ts';
import { type Proposal, type Proposals, proposeRules } from '../proposals/propose.ts';
import { BASELINE_PATH } from '../review/project/baseline-file.ts';
import { type ProjectReview, reviewProject } from '../review/project/review-project.ts';
import { type Client, chooseClients } from './clients.ts';
import { type Connection, missingAmong, missingSkills, serverConnection } from './connections.ts';
import { hooksConnection } from './hooks.ts';
import { instructionConnections } from './instructions.ts';

/** More would bury the team's own words. */
const MOST_INFERRED = 5;

export interface SetupOptions {
  /** Default: those that are present. */
  clients?: readonly string[];
  rules: boolean;
  baseline: boolean;
  hook: boolean;
}

/** What a project is like on the day that it takes Bylaw on. */
export interface Outset {
  technologies: string[];
  /** The paths of its decision records. */
  records: string[];
  review: ProjectReview;
}

export interface Plan {
  /** Absent once the project has a baseline: a later run must neither hide new findings nor bring back deleted rules. */
  outset?: Outset;
  /** What the team's documents demand, if they were read. */
  demands: Proposals['demands'];
  /** Those of them that have a rule already, which the code breaks. */
  alreadyBroken: Statement[];
  /** Every rule that was found, whether or not it is to be written. */
  proposals: Proposal[];
  /** The configs of other tools whose contracts could be converted. */
  contracts: string[];
  clients: Client[];
  connections: Connection[];
  rules: Proposal[];
  writesBaseline: boolean;
}

async function lookOver(workspace: Workspace, control: Control): Promise<Outset> {
  const review = await reviewProject(workspace, {}, control);
  const { technologies } = await technologiesInUse({ ...control, workspace });
  const { adrs } = await loadBylaws(workspace, control);
  return {
    technologies: technologies.map(({ technology }) => technology.name),
    records: adrs.map(({ path }) => path),
    review,
  };
}

/** The rules to offer. A project that is set up already is offered only those of instruction files that it has never been. */
async function offer(
  workspace: Workspace,
  isFirst: boolean,
  control: Control,
): Promise<Pick<Proposals, 'rules' | 'demands'>> {
  if (!isFirst && workspace.stat(INSTRUCTIONS_PATH)) return { rules: [], demands: [] };
  const { adrs, rules: existing } = await loadBylaws(workspace, control);
  // A team that has written rules has said what its structure is, and guesses would only repeat them.
  const hasRules = existing.some(({ state }) => state === 'binding') || workspace.stat(STRUCTURE_PATH);
  const source = isFirst ? (hasRules ? 'prose' : 'both') : 'instructions';
  const { rules, demands } = await proposeRules(workspace, { ...control, source });
  const binding = new Set(adrs.filter(({ standing }) => standing === 'binding').map(({ id }) => id));
  const [stated, inferred] = partition(rules, ({ path }) => path !== undefined);
  // "X stays below Y" holds of many folders by chance, so those come last.
  const ranked = partition(inferred, ({ rule }) => !rule.id.includes('stays-below')).flat();
  return {
    rules: [...stated.filter(({ adr }) => !adr || binding.has(adr)), ...ranked.slice(0, MOST_INFERRED)],
    demands,
  };
}

async function brokenAmong(workspace: Workspace, demands: Plan['demands'], control: Control): Promise<Statement[]> {
  const paths = new Set(demands.flatMap(({ path, checked }) => (checked > 0 ? path : [])));
  if (paths.size === 0) return [];
  const { statements } = await reviewStatements(workspace, { signal: control.signal });
  return statements.filter(({ path, state }) => state === 'broken' && paths.has(path));
}

/** Works out what `bylaw init` would write. It only reads. */
export async function planSetup(workspace: Workspace, options: SetupOptions, control: Control): Promise<Plan> {
  // Outside any project, this is the error that names --root.
  workspace.locate('.');
  const clients = chooseClients(workspace.root, options.clients);
  const connections = missingAmong(workspace, [
    ...clients.flatMap((client) => [
      ...(client.file ? [serverConnection(workspace.root, client, client.file)] : []),
      ...(client.hooks && options.hook ? [hooksConnection(workspace.root, client, client.hooks)] : []),
    ]),
    ...instructionConnections(workspace, clients),
  ]);
  const outset = workspace.stat(BASELINE_PATH) ? undefined : await lookOver(workspace, control);
  const { rules: proposals, demands } = await offer(workspace, outset !== undefined, control);
  const rules = options.rules ? proposals : [];
  const hasUnchecked = options.rules && demands.some(({ isRecord, total, checked }) => !isRecord && checked < total);
  return {
    ...{ outset, demands, proposals, clients, rules },
    alreadyBroken: await brokenAmong(workspace, demands, control),
    contracts: outset ? contractFiles(workspace) : [],
    connections: [...connections, ...(hasUnchecked ? missingSkills(workspace, clients) : [])],
    writesBaseline: options.baseline && (outset !== undefined || rules.some(({ violations }) => violations > 0)),
  };
}

/** Every file that a plan writes, and what for. */
export function filesOf({ rules, writesBaseline, outset, connections }: Plan): { path: string; purpose: string }[] {
  const baseline = `today's ${outset ? 'findings' : 'breaches of the new rules'}, so that only new ones are reported`;
  return [
    ...[...groupBy(rules, homeOf)].map(([path, own]) => ({
      path,
      purpose: `${plural(own.length, 'rule')} ${path === STRUCTURE_PATH ? 'that the code keeps' : 'in your own words'}`,
    })),
    ...(writesBaseline ? [{ path: BASELINE_PATH, purpose: baseline }] : []),
    ...[...groupBy(connections, ({ path }) => path)].map(([path, own]) => ({
      path,
      purpose: own.map(({ purpose }) => purpose).join('; '),
    })),
  ];
}
