import { isManifest } from '../../inventory/dependencies.ts';
import { packageMatcher } from '../../inventory/dependency.ts';
import { listFault } from '../faults.ts';
import { splitNegated } from '../globs.ts';
import { hasImports } from '../imports.ts';
import { type Kind, type Texts, texts } from '../kind.ts';
import { placeOf, readManifests } from '../manifests.ts';
import { anyOf } from '../wording.ts';

export const forbidDependency: Kind<Texts> = {
  value: texts.describe('Package names or globs that no manifest may list.'),
  describe: (value, _rule, place) => `Manifests in ${place} must not list ${anyOf(value)}`,
  fault: (value) => listFault('forbid-dependency', value),
  // Whoever writes code should know what they may not add for it.
  concerns: (_value, path) => isManifest(path) || hasImports(path),
  async check(value, run) {
    const [isForbidden, isAllowed] = splitNegated(value).map(packageMatcher);
    for (const entry of (await readManifests(run, 'inScope'))?.dependencies ?? []) {
      // Go lists what its dependencies need as well, and the team cannot remove those entries.
      if (entry.group === 'indirect' || !run.isInScope(entry.file) || !isForbidden?.(entry) || isAllowed?.(entry))
        continue;
      run.report({ ...placeOf(entry, run), issue: `The dependency ${entry.name} is forbidden.`, offence: entry.name });
    }
  },
};
