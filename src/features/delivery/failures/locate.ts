import { posix } from 'node:path';
import { orElse } from '../../../core/errors.ts';
import { groupBy } from '../../../core/strings.ts';
import { toPosix } from '../../../core/workspace/paths.ts';

const OTHERS_CODE =
  /(^|\/)(node_modules|(site|dist)-packages|lib\/python[\d.]+|libsanitizer|sysdeps)\/|^node:|^\/usr\/(include|lib)\/|^</i;

function cleaned(printed: string): string {
  const path = printed.replaceAll('\\', '/');
  if (!path.startsWith('file://')) return posix.normalize(path);
  return orElse(() => decodeURIComponent(path.slice('file://'.length)), path);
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
    return longer.length === 1 ? longer[0] : undefined;
  };
}
