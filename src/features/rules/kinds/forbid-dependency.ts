import { isManifest } from '../../inventory/dependencies.ts';
import { packageMatcher } from '../../inventory/dependency.ts';
import { listFault } from '../faults.ts';
import { splitNegated } from '../globs.ts';
import { hasImports } from '../imports.ts';
import { type Kind, type Texts, texts } from '../kind.ts';
import { entriesOf, placeOf } from '../manifests.ts';
import { anyOf } from '../wording.ts';

export const forbidDependency: Kind<Texts> = {
  value: texts.describe('Package names or globs that no manifest may list.'),
  options: ['group'],
  describe: (value, { group }, place) =>
    `Manifests in ${place} must not list ${anyOf(value)}${group ? ` as a ${group} dependency` : ''}`,
  fault: (value) => listFault('forbid-dependency', value),
  // Whoever writes code should know what they may not add for it.
  concerns: (_value, path) => isManifest(path) || hasImports(path),
  async check(value, run) {
    const [isForbidden, isAllowed] = splitNegated(value).map(packageMatcher);
    for (const entry of await entriesOf(run)) {
      if (!isForbidden?.(entry) || isAllowed?.(entry)) continue;
      run.report({ ...placeOf(entry, run), issue: `The dependency ${entry.name} is forbidden.`, offence: entry.name });
    }
  },
};
