import { posix } from 'node:path';
import { orElse } from '../../../core/errors.ts';
import { groupBy } from '../../../core/strings.ts';
import { toPosix } from '../../../core/workspace/paths.ts';

const OTHERS_CODE =
  /(^|\/)(node_modules|(site|dist)-packages|lib\/python[\d.]+|libsanitizer|sysdeps|pkg\/mod|\.cargo\/registry|rustc)\/|\/go[\d./x-]*\/src\/(testing|runtime|net|reflect|sync)\/|^node:|^\/usr\/(include|lib)\/|^</i;

function cleaned(printed: string): string {
  const path = printed.replaceAll('\\', '/');
  if (!path.startsWith('file://')) return posix.normalize(path);
  return orElse(() => decodeURIComponent(path.slice('file://'.length)), path);
}

/** Go names a test's package by its import path, of which only the end is a folder. */
function closest(path: string, named: readonly string[]): string | undefined {
  const parts = path.split('/');
  const ending = (length: number): string[] =>
    named.filter((file) => `/${file}`.endsWith(`/${parts.slice(-length).join('/')}`));
  return parts.map((_, index) => ending(index + 1)).find((files) => files.length === 1)?.[0];
}

/**
 * Gives the function that finds the project file which a printed path means. The output may come from a container
 * or a CI runner, where the project lay elsewhere, so the longest common ending decides.
 */
export function fileLocator(root: string, files: readonly string[]): (printed: string) => string | undefined {
  const byName = groupBy(files, (file) => posix.basename(file));
  const prefix = `${toPosix(root)}/`;
  return (printed) => {
    const full = cleaned(printed);
    const path = full.startsWith(prefix) ? full.slice(prefix.length) : full.replace(/^(\.\.\/)+/, '');
    if (OTHERS_CODE.test(path)) return undefined;
    const named = byName.get(posix.basename(path)) ?? [];
    const [ending] = named.filter((file) => `/${path}`.endsWith(`/${file}`)).sort((a, b) => b.length - a.length);
    if (ending) return ending;
    // A tool that ran in a subfolder prints less than the project path, and an image may hold only that subfolder.
    const tail = path.startsWith('/') ? path.split('/').slice(2).join('/') : path;
    const longer = named.filter((file) => file.endsWith(`/${tail}`));
    if (longer.length === 1) return longer[0];
    return path.endsWith('_test.go') ? closest(path, named) : undefined;
  };
}
