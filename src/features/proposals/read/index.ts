import { demandsOf } from '../../prose/demands.ts';
import type { Draft } from '../../prose/draft.ts';
import type { Sentence } from '../../prose/sentences.ts';
import { confinedNames, namedBans } from './bans.ts';
import { baseBranches, branchNames } from './branches.ts';
import { requiredArguments, requiredWrappers } from './calls.ts';
import { companions, filesInStep, pairedChanges, protectedPaths, uncommittedFiles } from './changes.ts';
import { managerRules } from './commands.ts';
import { commitFormats, withOwnTypes } from './commits.ts';
import { readObject } from './conventions.ts';
import { fileFormats, testLocations } from './files.ts';
import { bannedFlags, requiredFlags } from './flags.ts';
import { lineLengths, runtimeVersions, sizeLimits } from './limits.ts';
import { affixes, namingStyles, preferredWords, testFileNames } from './naming.ts';
import { approvedDependencies, frozenDependencies, rivalBans } from './packages.ts';
import type { Grounds } from './paths.ts';
import { placeOf } from './place.ts';
import type { Reader } from './reading.ts';
import { scriptBans } from './scripts.ts';
import { isAboutPullRequests, isDescription, isForOtherFramework } from './situation.ts';
import { importRules, layerRules } from './structure.ts';

/** Each entry of the object is a convention, or else a name. */
const objects: Reader = (reading) =>
  readObject(reading, (items) =>
    [namedBans, bannedFlags, managerRules, requiredFlags, rivalBans].flatMap((read) => read(items, reading)),
  );

/** The first that gives a rule has read the demand. */
const READERS: Reader[] = [
  layerRules,
  importRules,
  confinedNames,
  protectedPaths,
  pairedChanges,
  filesInStep,
  companions,
  branchNames,
  baseBranches,
  commitFormats,
  scriptBans,
  approvedDependencies,
  frozenDependencies,
  fileFormats,
  testLocations,
  namingStyles,
  affixes,
  testFileNames,
  preferredWords,
  sizeLimits,
  lineLengths,
  runtimeVersions,
  requiredWrappers,
  objects,
  uncommittedFiles,
  requiredArguments,
];

/** The rules that a sentence states, in this repository. */
export function draftsOf(sentence: Sentence, grounds: Grounds): Draft[] {
  if (isForOtherFramework(sentence, grounds)) return [];
  return demandsOf(sentence).flatMap((demand) => {
    if (isDescription(demand, grounds)) return [];
    const reading = { ...grounds, demand, place: placeOf(demand, grounds) };
    for (const read of READERS) {
      const drafts = read(reading);
      if (drafts.length > 0)
        return drafts
          .filter(({ rule }) => !rule['commit-message'] || !isAboutPullRequests(sentence))
          .map((draft) => ({
            ...draft,
            rule: withOwnTypes(draft.rule, grounds),
            sentence,
            source: grounds.source,
          }));
    }
    return [];
  });
}
