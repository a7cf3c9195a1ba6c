import { posix } from 'node:path';
import { uniqBy } from 'es-toolkit';
import * as z from 'zod';
import { type Document, entriesAt, valueAt } from '../../../core/documents/document.ts';
import { compareText } from '../../../core/strings.ts';
import { loadManifests } from '../../inventory/dependencies.ts';
import type { Dependency } from '../../inventory/dependency.ts';
import { placeSchema } from '../place.ts';
import type { Survey } from '../survey.ts';
import { settings } from './settings.ts';
import { imagesOf, type SetupFile } from './setup-files.ts';

export const runtimeSchema = placeSchema.extend({
  name: z.string(),
  version: z.string(),
  source: z.enum(['manifest', 'version-file', 'image', 'ci']).describe('A manifest gives a range; the others pin.'),
});

export type Runtime = z.output<typeof runtimeSchema>;

export const releaseEntry = (name: string): ReturnType<typeof settings>['releases'][string] | undefined =>
  Object.hasOwn(settings().releases, name) ? settings().releases[name] : undefined;

export const isService = ({ name }: Runtime): boolean => releaseEntry(name)?.service === true;

function fromManifest({ name, version, file, line }: Dependency): Runtime {
  const isPin = posix.basename(file).startsWith('.');
  return { name, version, source: isPin ? 'version-file' : 'manifest', file, line };
}

function fromImages(setup: SetupFile): Runtime[] {
  return imagesOf(setup).flatMap(({ image, file, line }) => {
    const [, repository = '', version] = /([^/:]+):v?(\d+(?:\.\d+)*)[^/]*$/.exec(image.replace(/@.*/, '')) ?? [];
    const name = Object.entries(settings().releases).find(([, { images }]) => images.includes(repository))?.[0];
    return name && version ? { name, version, source: setup.group === 'ci' ? 'ci' : 'image', file, line } : [];
  });
}

function listAt(value: unknown, keys: string[]): unknown[] {
  const list = valueAt(value, keys);
  return Array.isArray(list) ? list : [];
}

/** The values of a step's input, each where it is written: in the step, the matrix or an `env`. */
function valuesOfInput(document: Document, job: string, keys: PropertyKey[], written: unknown): [unknown, number][] {
  const [, context, name = ''] = /^\$\{\{\s*(matrix|env)\.([\w-]+)\s*\}\}$/.exec(String(written)) ?? [];
  if (!context) return [[written, document.lineOf(keys)]];
  const at = (path: string[]): [unknown, number][] =>
    [valueAt(document.value, path) ?? []].flat().map((value, index) => [value, document.lineOf([...path, index])]);
  if (context === 'env') return [...at(['jobs', job, 'env', name]), ...at(['env', name])].slice(0, 1);
  const matrix = ['jobs', job, 'strategy', 'matrix'];
  const included = listAt(document.value, [...matrix, 'include']).map((entry, index): [unknown, number] => [
    valueAt(entry, [name]),
    document.lineOf([...matrix, 'include', index, name]),
  ]);
  return [...at([...matrix, name]), ...included];
}

/** An unquoted 3.10 comes out as 3.1, as it does for GitHub. */
function fromWorkflow({ document, path: file }: SetupFile): Runtime[] {
  if (!document) return [];
  const steps = entriesAt(document.value, ['jobs']).flatMap(([job, body]) =>
    listAt(body, ['steps']).map((step, index) => ({ job, step, keys: ['jobs', job, 'steps', index] })),
  );
  const ofAction = listAt(document.value, ['runs', 'steps']).map((step, index) => ({
    job: '',
    step,
    keys: ['runs', 'steps', index],
  }));
  return [...steps, ...ofAction].flatMap(({ job, step, keys }) =>
    entriesAt(step, ['with']).flatMap(([input, written]) => {
      const name = /^(\w+)-version$/.exec(input)?.[1] ?? '';
      return (releaseEntry(name) ? valuesOfInput(document, job, [...keys, 'with', input], written) : [])
        .map(([value, line]): Runtime => ({ name, version: String(value), source: 'ci', file, line }))
        .filter(({ version }) => /^(v?\d|lts|latest|stable)/.test(version));
    }),
  );
}

/** Every place that states the version of a runtime or a database, once for each file and version. */
export async function findRuntimes(survey: Survey, setup: readonly SetupFile[]): Promise<Runtime[]> {
  const { runtimes, skipped } = await loadManifests(survey.scope, survey.files);
  for (const { file, reason } of skipped.slice(0, 10)) survey.scope.warn?.(`${file} was not read. ${reason}`);
  const all = [...runtimes.map(fromManifest), ...setup.flatMap(fromImages), ...setup.flatMap(fromWorkflow)];
  return uniqBy(all, ({ name, version, file }) => `${name} ${version} ${file}`).sort((a, b) =>
    compareText(a.name, b.name),
  );
}
