import { join, resolve } from 'node:path';
import { memoize } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { gitStateFiles } from '../../../core/git/files.ts';
import { isInGitRepository } from '../../../core/git/git.ts';
import { readStatus } from '../../../core/git/status.ts';
import { sha256 } from '../../../core/strings.ts';
import { FileSet, type Revision } from '../../../core/workspace/file-set.ts';
import { type ProjectFiles, projectFiles } from '../../../core/workspace/project-files.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { loadDecisions } from '../../../features/decisions/load.ts';
import { DEPLOYMENTS_PATH, loadDeployments } from '../../../features/delivery/deployments.ts';
import { recentDeployments } from '../../../features/delivery/gates/deployments.ts';
import { reportCandidates } from '../../../features/delivery/reports/find.ts';
import { loadInstructions } from '../../../features/instructions/load.ts';
import { openMemory } from '../../../features/memory/open.ts';
import { listSnapshots } from '../../../features/memory/snapshots.ts';
import { guideFiles } from '../../../features/practices/project-files.ts';
import { noteFiles } from '../../../features/research/notes.ts';
import { ruleFiles } from '../../../features/rules/load.ts';
import { loadTasks } from '../../../features/tasks/load.ts';
import type { Source } from '../../resource.ts';

interface Basis {
  /** Absolute paths. */
  files: readonly string[];
  /** What else the content depends on. Its changes leave no time behind, so they date from when they are first seen. */
  state?: string;
}

const inProject = ({ root }: Workspace, paths: Iterable<string>): string[] =>
  Array.from(paths, (path) => resolve(root, path));

const absoluteListings = new WeakMap<ProjectFiles, string[]>();

const BASES: Record<Source, (workspace: Workspace) => Promise<Basis> | Basis> = {
  async decisions(workspace) {
    const { adrs, skipped } = await loadDecisions(workspace);
    const documents = [
      ...adrs,
      ...skipped,
      ...(await loadInstructions(workspace, {}, adrs).catch(() => ({ files: [] }))).files,
    ];
    return { files: inProject(workspace, [...documents.map(({ path }) => path), ...ruleFiles(workspace)]) };
  },
  async tasks(workspace) {
    const list = await loadTasks(workspace);
    return { files: list ? [join(workspace.root, list.file)] : [] };
  },
  research: async (workspace) => ({ files: inProject(workspace, await noteFiles(workspace, {})) }),
  async files(workspace) {
    const listing = await projectFiles({ workspace });
    const files = absoluteListings.get(listing) ?? inProject(workspace, listing.files);
    absoluteListings.set(listing, files);
    return { files };
  },
  git: ({ root }) => ({ files: gitStateFiles(root) }),
  // Git also follows files that a listing leaves out, such as those that are tracked though ignored.
  worktree: async (workspace) => ({
    files: [],
    state: isInGitRepository(workspace.root) ? sha256(JSON.stringify(await readStatus(workspace))) : '',
  }),
  memory: async (workspace) => ({
    files: [],
    state: `${await openMemory(workspace).revision()} ${await listSnapshots(workspace.root)}`,
  }),
  delivery: async (workspace) => ({
    files: inProject(workspace, [DEPLOYMENTS_PATH, ...(await reportCandidates(workspace, {}))]),
    // A deployment stops counting against a release once it is old.
    state: String(recentDeployments(loadDeployments(workspace)).length || ''),
  }),
  guide: async (workspace) => ({ files: inProject(workspace, await guideFiles(workspace)) }),
};

interface Followed {
  set: FileSet;
  state?: string;
  stateSince: number;
}

const followed = new LRUCache<string, Followed>({ max: 64, memoMethod: () => ({ set: new FileSet(), stateSince: 0 }) });

async function revisionOfOne(source: Source, workspace: Workspace): Promise<Revision> {
  const { files, state = '' } = await BASES[source](workspace);
  const known = followed.memo(`${source} ${workspace.root}`);
  if (state !== (known.state ?? '')) Object.assign(known, { state, stateSince: Date.now() });
  const { id, changedAt, covers } = await known.set.check(files);
  return { id: `${id} ${state}`, changedAt: Math.max(changedAt, known.stateSince), covers };
}

/** Answers for one moment: each source is looked at once, however many resources are made from it. */
export function revisionReader(workspace: Workspace): (sources: readonly Source[]) => Promise<Revision> {
  const revisionOf = memoize((source: Source) => revisionOfOne(source, workspace));
  return async (sources) => {
    const revisions = await Promise.all(sources.map((source) => revisionOf(source)));
    return {
      id: revisions.map(({ id }) => id).join('\n'),
      changedAt: Math.max(0, ...revisions.map(({ changedAt }) => changedAt)),
      covers: (absolute) => revisions.some(({ covers }) => covers(absolute)),
    };
  };
}
