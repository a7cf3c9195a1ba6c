import { posix } from 'node:path';
import { memoize } from 'es-toolkit';
import type { Scope } from '../../core/scope.ts';

const LIBRARY_FOLDER = /(?:^|\/)(?:_?libs?|ext|externals?|deps|packages)(?=\/)/g;
/** What nearly every set of installed Python packages holds, and no application writes itself. */
const INSTALLED = ['six.py', 'typing_extensions.py', 'urllib3', 'certifi', 'idna', 'chardet', 'dateutil', 'bs4'];
const FEWEST_INSTALLED = 2;

/** Gives the test whether a file lies in a folder such as `lib/` into which the project's dependencies were copied. */
export function copiedLibraries({ workspace, isPasted }: Scope): (path: string) => boolean {
  const holdsCopies = memoize(
    (folder: string) =>
      INSTALLED.filter((name) => workspace.exists(posix.join(folder, name))).length >= FEWEST_INSTALLED,
  );
  return (path) =>
    !isPasted &&
    [...path.matchAll(LIBRARY_FOLDER)].some(({ 0: name, index }) => holdsCopies(path.slice(0, index + name.length)));
}
