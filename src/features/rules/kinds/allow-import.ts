import { posix } from 'node:path';
import type { ProjectFiles } from '../../../core/workspace/project-files.ts';
import { isStandardImport } from '../../inventory/imports/packages.ts';
import { globs, splitNegated } from '../globs.ts';
import { breachAt, checkImports, edgeMatcher, hasImports, IMPORT_OPTIONS, placesOf, showImport } from '../imports.ts';
import { type Kind, type Texts, texts } from '../kind.ts';
import { anyOf } from '../wording.ts';

function listsPackage(entries: readonly string[], { files, folders }: ProjectFiles): boolean {
  // A stray `lib/zod.ts` does not make `zod` a path, but a Python or Java package may lie at any depth.
  const tops = new Set([...folders, ...files].map((path) => path.replace(/^src\/|[./].*/g, '')));
  const isOwn = (entry: string): boolean => {
    const [head = ''] = entry.split(/[./]/);
    const isPackage = (folder: string): boolean =>
      posix.basename(folder) === head && (entry.startsWith(`${head}.`) || files.has(`${folder}/__init__.py`));
    return folders.has(head) || tops.has(head) || [...folders].some(isPackage);
  };
  const isPath = (entry: string): boolean =>
    /^([*.#~]|@\/)/.test(entry) || (!entry.startsWith('@') && (entry.includes('/**') || isOwn(entry)));
  return !entries.every(isPath);
}

export const allowImport: Kind<Texts> = {
  value: texts.describe('The only paths that may be imported, and the only packages if any is listed.'),
  options: IMPORT_OPTIONS,
  describe: (value, _rule, place) => `Files in ${place} may import only each other and ${anyOf(value)}`,
  paths: (value) => splitNegated(value)[0],
  concerns: (_value, path) => hasImports(path),
  check(value, run) {
    const { rule, files, project } = run;
    const [wanted, excepted] = splitNegated(value);
    const [isListed, isExcepted] = [edgeMatcher(wanted), edgeMatcher(excepted)];
    const limitsPackages = files.length > 0 && listsPackage(wanted, project);
    const isOwn = (path: string): boolean => rule.in !== undefined && globs(rule.in)(path);
    return checkImports(run, (importsOf) =>
      files.flatMap(importsOf).flatMap((edge) => {
        const places = placesOf(edge);
        const isFree = places.length > 0 ? places.every(isOwn) : !limitsPackages || isStandardImport(edge);
        if ((isFree || isListed(edge)) && !isExcepted(edge)) return [];
        return breachAt(edge, `Imports ${showImport(edge)}, which is not among the imports allowed here.`);
      }),
    );
  },
};
