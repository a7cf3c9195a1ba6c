import { posix } from 'node:path';
import * as z from 'zod';
import { groupBy } from '../../../core/strings.ts';
import { foldersAbove } from '../../../core/workspace/project-files.ts';
import { loadManifests } from '../../inventory/dependencies.ts';
import { type Dependency, isForDevelopment } from '../../inventory/dependency.ts';
import type { Edge } from '../../inventory/imports/graph.ts';
import { isStandardImport, providerTest } from '../../inventory/imports/packages.ts';
import { isProductFile } from '../../inventory/layout.ts';
import { breachAt, checkImports, IMPORT_OPTIONS } from '../imports.ts';
import { type Kind, listOf, type Run } from '../kind.ts';
import { joined } from '../wording.ts';

const FAULTS = {
  missing: 'a file that does not exist',
  undeclared: 'a package that no manifest declares',
  dev: 'a development package from product code',
  optional: 'an optional dependency',
  peer: 'a peer dependency',
};
type Fault = keyof typeof FAULTS;
type Value = true | Fault[];

const faultsOf = (value: Value): Fault[] => (value === true ? ['missing', 'undeclared', 'dev'] : value);
/** Tools read these, and they ship with no product. */
const TOOLING = /\.(config|conf|stories|d)\.\w+$|(^|\/)(\.[^/]+|setup\.py|noxfile\.py|build\.rs)$/;

/** `isProduct` is true for every file of a rule that asks for `dev` by name, and so chooses its files itself. */
function faultIn(edge: Edge, declared: readonly Dependency[], isProduct: boolean, { scope }: Run): Fault | undefined {
  if (edge.targets.length > 0 || isStandardImport(edge)) return undefined;
  // What git ignores may still be there, as generated code is.
  if (edge.missing) return !edge.missing.startsWith('..') && scope.workspace.stat(edge.missing) ? undefined : 'missing';
  if (/^(#|[@~]\/)/.test(edge.specifier)) return 'missing';
  const entries = declared.filter(providerTest(edge) ?? (() => true));
  if (entries.length === 0) return 'undeclared';
  if (entries.some(({ group }) => group === 'main')) return undefined;
  const special = entries.find(({ group }) => group === 'optional' || group === 'peer');
  if (special) return special.group === 'peer' ? 'peer' : 'optional';
  return entries.every(isForDevelopment) && isProduct && !edge.typeOnly ? 'dev' : undefined;
}

export const declaredImports: Kind<Value> = {
  value: z
    .union([z.literal(true), listOf(z.enum(['missing', 'undeclared', 'dev', 'optional', 'peer']))])
    .describe('true, or the faults to report. true is missing, undeclared and dev.'),
  options: IMPORT_OPTIONS,
  isMetLater: true,
  describe: (value, _rule, place) =>
    `Files in ${place} must not import ${joined(
      faultsOf(value).map((fault) => FAULTS[fault]),
      'or',
    )}`,
  concerns: (_value, from) => providerTest({ from, specifier: '', modules: [] }) !== undefined,
  followsImports: true,
  async check(value, run) {
    if (run.files.length === 0) return;
    const { dependencies, skipped } = await loadManifests(run.scope, run.project.files);
    for (const entry of skipped.filter(({ file }) => isProductFile(file))) run.skip({ ...entry, failed: true });
    // A file in requirements/ speaks for the folder above.
    const byFolder = groupBy(dependencies, ({ file }) =>
      posix.dirname(file.replace(/(^|\/)requirements\/[^/]+$/, '$1_')),
    );
    await checkImports(run, (importsOf) =>
      run.files.flatMap((path) => {
        const declared = foldersAbove(path).flatMap((folder) => byFolder.get(folder) ?? []);
        const isProduct = value !== true || (isProductFile(path) && !TOOLING.test(path));
        return importsOf(path).flatMap((edge) => {
          const fault = faultIn(edge, declared, isProduct, run);
          return fault && faultsOf(value).includes(fault)
            ? breachAt(edge, `Imports ${edge.specifier}, ${FAULTS[fault]}.`)
            : [];
        });
      }),
    );
  },
};
