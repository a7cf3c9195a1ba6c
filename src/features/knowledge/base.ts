import { BylawError } from '../../core/errors.ts';
import { readFolder } from '../../core/workspace/listing.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';

/** The files of a knowledge base. A writer checks a copy that has its change before it writes. */
export interface KnowledgeBase {
  workspace: Workspace;
  /** Everything in `data/` and `schemas/`, sorted. */
  paths: readonly string[];
  read(path: string): string;
}

/** Unlike a review, this ignores `.gitignore`: a private knowledge base is often listed there. */
function filesBelow(workspace: Workspace, folder: string): string[] {
  if (!workspace.stat(folder)?.isDirectory()) return [];
  return readFolder(workspace.locate(folder), folder)
    .filter(({ name }) => !name.startsWith('.'))
    .flatMap((entry) =>
      entry.isDirectory() ? filesBelow(workspace, `${folder}/${entry.name}`) : `${folder}/${entry.name}`,
    );
}

/** The path of `data/NAME.yaml`, however its extension and letter case are spelt. */
export function dataFile({ paths }: Pick<KnowledgeBase, 'paths'>, name: string): string | undefined {
  const stem = `data/${name}`.toLowerCase();
  return paths.find((path) => [`${stem}.yaml`, `${stem}.yml`].includes(path.toLowerCase()));
}

export function noKnowledgeBase(): BylawError {
  return new BylawError(
    'not_found',
    'There is no knowledge base here: it needs data/identity.yaml and data/state.yaml.',
    [
      'To start one, write "asset: {name: NAME}" to data/identity.yaml and "pending: []" to data/state.yaml.',
      'schemas/NAME.schema.json then validates data/NAME.yaml. See docs/knowledge.md.',
    ],
  );
}

/** An unrelated data/ folder may be huge, so only its top is looked at. */
export function hasBase(workspace: Workspace): boolean {
  const top = workspace.stat('data')?.isDirectory() ? readFolder(workspace.locate('data'), 'data') : [];
  return top.some(({ name }) => /^(identity|state)\.ya?ml$/i.test(name));
}

export function findBase(workspace: Workspace): KnowledgeBase | undefined {
  if (!hasBase(workspace)) return undefined;
  const paths = ['data', 'schemas'].flatMap((folder) => filesBelow(workspace, folder)).sort();
  return { workspace, paths, read: (path) => workspace.read(path).text };
}

export function openBase(workspace: Workspace): KnowledgeBase {
  const base = findBase(workspace);
  if (!base) throw noKnowledgeBase();
  return base;
}

export function withFile(base: KnowledgeBase, path: string, text: string): KnowledgeBase {
  const paths = [...new Set([...base.paths, path])].sort();
  return { ...base, paths, read: (wanted) => (wanted === path ? text : base.read(wanted)) };
}
