import { memoize } from 'es-toolkit';
import { foldersAbove } from '../../../core/workspace/project-files.ts';
import { asList } from '../schema.ts';
import { globs, matchesModule, splitNegated } from '../selection.ts';
import { breachAt, type ImportCheck, placesOf, showImport } from './edges.ts';

export const layerBreaches: ImportCheck = ({ layers = [] }, files, importsOf) => {
  // Where one layer's folder lies inside another's, the longer name is the closer fit.
  const folders = layers
    .flatMap((layer, depth) => {
      const [names, excepted] = splitNegated(layer);
      return names.map((name) => ({ name, depth, matches: globs([name, ...excepted.map((glob) => `!${glob}`)]) }));
    })
    .sort((a, b) => b.name.length - a.name.length);
  const layerOf = memoize((path: string) => folders.find(({ matches }) => matchesModule(matches, path)));

  return files.flatMap(importsOf).flatMap((edge) => {
    const own = layerOf(edge.from);
    const place = own && placesOf(edge).find((path) => (layerOf(path)?.depth ?? Infinity) < own.depth);
    if (!own || !place) return [];
    return breachAt(
      edge,
      `Imports ${showImport(edge, place)}, but ${layerOf(place)?.name} is a layer above ${own.name}.`,
    );
  });
};

export const independenceBreaches: ImportCheck = ({ independent }, files, importsOf) => {
  const named = new Set(asList(independent).map((glob) => glob.replace(/\/\*\*$/, '')));
  const matches = globs([...named]);
  /** A file that merely lies beside the folders of `src/features/*`, such as their index, is none of them. */
  const partOf = memoize((path: string) => {
    const module = [path, path.replace(/\.\w+$/, '')].find((name) => named.has(name));
    return module ?? (matches(path) ? foldersAbove(path).slice(0, -1).findLast(matches) : undefined);
  });

  return files.flatMap(importsOf).flatMap((edge) => {
    const own = partOf(edge.from);
    const place = own && placesOf(edge).find((path) => (partOf(path) ?? own) !== own);
    if (!place) return [];
    return breachAt(edge, `Imports ${showImport(edge, place)}, but ${own} must stay independent of ${partOf(place)}.`);
  });
};
