import { isManifest } from '../../inventory/dependencies.ts';
import { packageMatcher } from '../../inventory/dependency.ts';
import { splitNegated } from '../globs.ts';
import { hasImports } from '../imports.ts';
import { type Kind, type Texts, texts } from '../kind.ts';
import { entriesOf, placeOf } from '../manifests.ts';
import { joined } from '../wording.ts';

export const allowDependency: Kind<Texts> = {
  value: texts.describe('The only packages, by name or glob, that manifests may list.'),
  options: ['group'],
  describe: (value, { group }, place) =>
    `Manifests in ${place} may list no ${group ? `${group} ` : ''}dependency but ${joined(value, 'and')}`,
  concerns: (_value, path) => isManifest(path) || hasImports(path),
  async check(value, run) {
    const [isListed, isExcepted] = splitNegated(value).map(packageMatcher);
    for (const entry of await entriesOf(run)) {
      if ((!isListed?.(entry) || isExcepted?.(entry)) && !entry.version.startsWith('workspace:'))
        run.report({
          ...placeOf(entry, run),
          issue: `The dependency ${entry.name} is not among those allowed.`,
          offence: entry.name,
        });
    }
  },
};
