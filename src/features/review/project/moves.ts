import { diffFiles, untrackedFiles } from '../../../core/git/changes.ts';
import { gitLine } from '../../../core/git/git.ts';
import { findCommit } from '../../../core/git/revisions.ts';
import { moduleOf } from '../../rules/imports.ts';
import { BASELINE_PATH } from './baseline-file.ts';
import { orNothing } from './suppression.ts';

/** Where the files that are gone may have gone to. */
export interface Moves {
  /** The one file that git takes it to have become. */
  heirOf(path: string): string | undefined;
  renamedModule(module: string): string | undefined;
  /** Whether a file can hold the code of one that has no heir. A file that was there all along cannot. */
  mayInherit(gone: string, path: string): boolean;
}

const UNKNOWN: Moves = { heirOf: () => undefined, renamedModule: () => undefined, mayInherit: () => true };

/** What was renamed since the baseline was last committed. */
export async function movesSinceBaseline(root: string): Promise<Moves> {
  const found = await orNothing(async (): Promise<Moves> => {
    const commit =
      (await findCommit(root)) && ((await gitLine(root, ['log', '-1', '--format=%H', '--', BASELINE_PATH])) || 'HEAD');
    if (!commit) return UNKNOWN;
    const changes = await diffFiles(root, [commit]);
    const having = (wanted: string): string[] =>
      changes.filter(({ status }) => status === wanted).map(({ path }) => path);
    const heirs = new Map(changes.map(({ from, path }) => [from, path]));
    const modules = new Map(changes.map(({ from, path }) => [from && moduleOf(from), moduleOf(path)]));
    const deleted = new Set(having('deleted'));
    const added = new Set([...having('added'), ...(await untrackedFiles(root))]);
    return {
      heirOf: (path) => heirs.get(path),
      renamedModule: (module) => modules.get(module),
      mayInherit: (gone, path) => !deleted.has(gone) || added.has(path),
    };
  });
  return found ?? UNKNOWN;
}
