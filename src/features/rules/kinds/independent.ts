import { memoize } from 'es-toolkit';
import { foldersAbove } from '../../../core/workspace/project-files.ts';
import { indirectImports } from '../chains.ts';
import { asList, globs, matchesModule, splitNegated } from '../globs.ts';
import {
  breachAt,
  checkImports,
  hasImports,
  IMPORT_OPTIONS,
  type ImportsOf,
  placesOf,
  showImport,
} from '../imports.ts';
import { type Breach, type Kind, type Run, type Texts, texts } from '../kind.ts';
import { joined, onlyIn } from '../wording.ts';

function crossingImports(independent: Texts, { rule, files }: Run, importsOf: ImportsOf): Breach[] {
  const named = new Set(asList(independent).map((glob) => glob.replace(/\/\*\*$/, '')));
  const matches = globs([...named]);
  /** A file that merely lies beside the folders of `src/features/*`, such as their index, is none of them. */
  const partOf = memoize((path: string) => {
    const module = [path, path.replace(/\.\w+$/, '')].find((name) => named.has(name));
    return module ?? (matches(path) ? foldersAbove(path).slice(0, -1).findLast(matches) : undefined);
  });

  const direct = files.flatMap(importsOf).flatMap((edge) => {
    const own = partOf(edge.from);
    const place = own && placesOf(edge).find((path) => (partOf(path) ?? own) !== own);
    if (!place) return [];
    return breachAt(edge, `Imports ${showImport(edge, place)}, but ${own} must stay independent of ${partOf(place)}.`);
  });
  if (!rule.transitive) return direct;
  const indirect = indirectImports(files, importsOf, partOf, (own, other) =>
    own === other ? undefined : `${own} must stay independent of ${other}`,
  );
  return [...direct, ...indirect];
}

export const independent: Kind<Texts> = {
  value: texts.describe('Folders, or a glob of folders, that must not import each other.'),
  options: ['transitive', ...IMPORT_OPTIONS],
  describe: (value, rule, place) =>
    `The folders ${joined(value, 'and')} must not import each other${rule.transitive ? ', even indirectly' : ''}${onlyIn(rule, place)}`,
  fault(value) {
    const [first = '', ...others] = asList(value).map((glob) => glob.replace(/\/(\*\*)?$/, ''));
    if (others.length > 0 || /[*?{[]/.test(first)) return undefined;
    const suggestion = `List two or more, or write ${first}/* for its subfolders.`;
    return { problem: 'independent names only one folder.', suggestion };
  },
  concerns: (value, path) => hasImports(path) && matchesModule(globs(value), path),
  folders: (value) => splitNegated(value)[0],
  check: (value, run) => checkImports(run, (importsOf) => crossingImports(value, run, importsOf)),
};
