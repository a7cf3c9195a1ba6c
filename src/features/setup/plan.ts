import type { Control } from '../../core/async.ts';
import { groupBy, plural } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { loadBylaws } from '../compliance/bylaws.ts';
import { technologiesInUse } from '../inventory/in-use.ts';
import { type Proposal, proposeRules } from '../proposals/propose.ts';
import { BASELINE_PATH } from '../review/project/baseline-file.ts';
import { type ProjectReview, reviewProject } from '../review/project/review-project.ts';
import { RULES_FOLDER } from '../rules/load.ts';
import { type Client, chooseClients } from './clients.ts';
import { type Connection, missingConnections } from './connections.ts';

export const STRUCTURE_PATH = `${RULES_FOLDER}/structure.yaml`;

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
  /** Rules that the code keeps, from the records' text and from its own structure. */
  kept: Proposal[];
  /** Rules that a record states and the code breaks. Only a person can tell which of the two is wrong. */
  broken: Proposal[];
  review: ProjectReview;
}

export interface Plan {
  /** Absent once the project has a baseline: a later run must neither hide new findings nor bring back deleted rules. */
  outset?: Outset;
  clients: Client[];
  connections: Connection[];
  rules: Proposal[];
  writesBaseline: boolean;
}

async function lookOver(workspace: Workspace, control: Control): Promise<Outset> {
  const review = await reviewProject(workspace, {}, control);
  const { technologies } = await technologiesInUse({ ...control, workspace });
  const { adrs, rules: existing } = await loadBylaws(workspace, control);
  // A team that has written rules has said what its structure is, and guesses would only repeat them.
  const hasRules = existing.some(({ state }) => state === 'binding') || workspace.stat(STRUCTURE_PATH);
  const { rules } = await proposeRules(workspace, { ...control, source: hasRules ? 'adrs' : 'both' });
  const binding = new Set(adrs.filter(({ standing }) => standing === 'binding').map(({ id }) => id));
  const inForce = rules.filter(({ adr }) => !adr || binding.has(adr));
  return {
    technologies: technologies.map(({ technology }) => technology.name),
    records: adrs.map(({ path }) => path),
    kept: inForce.filter(({ violations }) => violations === 0),
    broken: inForce.filter(({ violations }) => violations > 0),
    review,
  };
}

/** Works out what `bylaw init` would write. It only reads. */
export async function planSetup(workspace: Workspace, options: SetupOptions, control: Control): Promise<Plan> {
  // Outside any project, this is the error that names --root.
  workspace.locate('.');
  const clients = chooseClients(workspace.root, options.clients);
  const connections = missingConnections(workspace, clients, options.hook);
  const outset = workspace.stat(BASELINE_PATH) ? undefined : await lookOver(workspace, control);
  const rules = options.rules ? (outset?.kept ?? []) : [];
  return { outset, clients, connections, rules, writesBaseline: options.baseline && outset !== undefined };
}

/** Every file that a plan writes, and what for. */
export function filesOf({ rules, writesBaseline, outset, connections }: Plan): { path: string; purpose: string }[] {
  const old = outset?.review.violations.length ?? 0;
  const baseline = old > 0 ? `${plural(old, 'old finding')}, so that only new ones are reported` : 'no old findings';
  return [
    ...[...groupBy(rules, ({ path }) => path ?? STRUCTURE_PATH)].map(([path, own]) => ({
      path,
      purpose: `${plural(own.length, 'rule')} that the code keeps`,
    })),
    ...(writesBaseline ? [{ path: BASELINE_PATH, purpose: baseline }] : []),
    ...connections,
  ];
}
