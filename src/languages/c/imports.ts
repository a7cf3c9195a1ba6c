import { posix } from 'node:path';
import { groupBy } from '../../core/strings.ts';
import { blank, C_COMMENTS, QUOTED } from '../../core/syntax/blank.ts';
import { type Import, scanImports } from '../import.ts';
import { closest, endsIn, type Resolver, type ResolverContext } from '../resolver.ts';

const RAW_STRING = /\bR"\w{0,16}\([\s\S]*?(?:\)\w{0,16}"|$)/;

export function cIncludes(text: string): Import[] {
  const code = blank(text, [C_COMMENTS, RAW_STRING], QUOTED);
  return scanImports(code, /^[ \t]*#[ \t]*include(?:_next)?[ \t]*("[^"\n]+"|<[^>\n]+>)/gm, text);
}

/** The include path is the build's secret, so an include means the closest file whose path ends that way. */
export function cResolver({ files }: ResolverContext): Resolver {
  const byName = groupBy(files, (path) => posix.basename(path));
  return (from, { specifier }) => {
    const isSystem = specifier.startsWith('<');
    const header = isSystem ? specifier.slice(1, -1) : specifier;
    const beside = posix.join(from, '..', header);
    if (!isSystem && files.has(beside)) return [{ targets: [beside], modules: [header] }];
    // <time.h> is not the project's util/time.h, though it may be its include/time.h.
    const tails = isSystem && !header.includes('/') ? [`include/${header}`, `inc/${header}`] : [header];
    const found = byName.get(posix.basename(header))?.filter((path) => tails.some((tail) => endsIn(path, tail)));
    const targets = closest(from, found ?? []);
    return [{ targets, modules: [header], ...(targets.length === 0 && header.startsWith('.') && { missing: beside }) }];
  };
}
