import { memoize } from 'es-toolkit';
import * as z from 'zod';
import { indirectImports } from '../chains.ts';
import { globs, matchesModule, splitNegated } from '../globs.ts';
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

function upwardImports(layers: Texts[], { rule, files }: Run, importsOf: ImportsOf): Breach[] {
  // Where one layer's folder lies inside another's, the longer name is the closer fit.
  const folders = layers
    .flatMap((layer, depth) => {
      const [names, excepted] = splitNegated(layer);
      return names.map((name) => ({ name, depth, matches: globs([name, ...excepted.map((glob) => `!${glob}`)]) }));
    })
    .sort((a, b) => b.name.length - a.name.length);
  const layerOf = memoize((path: string) => folders.find(({ matches }) => matchesModule(matches, path)));

  const direct = files.flatMap(importsOf).flatMap((edge) => {
    const own = layerOf(edge.from);
    const place = own && placesOf(edge).find((path) => (layerOf(path)?.depth ?? Infinity) < own.depth);
    if (!own || !place) return [];
    return breachAt(
      edge,
      `Imports ${showImport(edge, place)}, but ${layerOf(place)?.name} is a layer above ${own.name}.`,
    );
  });
  if (!rule.transitive) return direct;
  const indirect = indirectImports(files, importsOf, layerOf, (own, other) =>
    other.depth < own.depth ? `${other.name} is a layer above ${own.name}` : undefined,
  );
  return [...direct, ...indirect];
}

export const layers: Kind<Texts[]> = {
  value: z.array(texts).min(2, 'expected at least two layers').describe('Folders, top first. A list shares a layer.'),
  options: ['transitive', ...IMPORT_OPTIONS],
  describe: (value, rule, place) =>
    `Imports only point down the layers ${value.map((layer) => joined(layer, 'and')).join(' > ')}${rule.transitive ? ', even indirectly' : ''}${onlyIn(rule, place)}`,
  fault(value) {
    const repeated = value.flat().find((folder, index, all) => all.indexOf(folder) < index);
    return repeated ? { problem: `${repeated} is in two layers.`, suggestion: 'List each folder once.' } : undefined;
  },
  concerns: (value, path) => hasImports(path) && matchesModule(globs(value.flat()), path),
  folders: (value) => splitNegated(value.flat())[0],
  check: (value, run) => checkImports(run, (importsOf) => upwardImports(value, run, importsOf)),
};
