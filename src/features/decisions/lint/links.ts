import { posix } from 'node:path';
import { linksIn } from '../../../core/documents/prose.ts';
import { BylawError } from '../../../core/errors.ts';
import { abbreviate } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import type { ParsedAdr } from '../adr.ts';
import { isUrl, targetPath } from '../relate.ts';
import { type Problem, problem } from './problem.ts';

/** Site generators let a link leave out the file's ending. */
const ENDINGS = ['', '.md', '.mdx', '.rst', '.adoc'];

function exists(workspace: Workspace, path: string): boolean {
  try {
    return (
      ENDINGS.some((ending) => workspace.stat(path.replace(/\.html$|\/$/, '') + ending)) ||
      Boolean(workspace.stat(path))
    );
  } catch (error) {
    // What lies outside the project cannot be checked.
    if (error instanceof BylawError) return true;
    throw error;
  }
}

/** Links to files that are not there. Only a relative path to a file is judged: a site or an anchor may mean anything. */
export function deadLinks(workspace: Workspace, { path, outline }: ParsedAdr): Problem[] {
  const isDead = (target: string): boolean => {
    const file = targetPath(target);
    if (isUrl(target) || /^\/|[{$:<@]|^www\./.test(file) || !/\.[a-z]\w{0,7}$|^\.\.?\//i.test(file)) return false;
    // Antora resolves a cross-reference from the folder of pages.
    const bases = [posix.dirname(path), ...(/^.*\/pages(?=\/)/.exec(path) ?? [])];
    return !bases.some((base) => exists(workspace, posix.join(base, file)));
  };
  return outline.blocks
    .filter(({ kind }) => kind !== 'code')
    .flatMap(({ text, line }) =>
      linksIn(text, outline.definitions)
        .filter(({ target }) => isDead(target))
        .map(({ target }) => {
          const below = text.slice(0, Math.max(text.indexOf(target), 0)).split('\n').length - 1;
          return problem(
            'dead-link',
            path,
            line + below,
            `The link to ${abbreviate(target, 200)} is dead: there is no such file.`,
          );
        }),
    );
}
