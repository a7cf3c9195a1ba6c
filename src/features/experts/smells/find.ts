import { memoize } from 'es-toolkit';
import { metricsOf, summarise } from '../../../languages/measure/metrics.ts';
import { type Routine, readStructure } from '../../../languages/measure/structure.ts';
import { parsedFile } from '../../../languages/parse.ts';
import { featureEnvy, lowCohesion } from './cohesion.ts';
import { type Code, type Detector, label, type Sighting } from './detector.ts';
import { duplicatedCode } from './duplication.ts';
import { magicNumber, unclearName } from './naming.ts';
import { dataClump, flagArgument, longParameterList } from './parameters.ts';
import { hardwiredDependency, mixedConcerns, refusedBequest } from './responsibilities.ts';
import { complexFunction, deepNesting, largeClass, longFunction } from './size.ts';
import { CODE_SMELLS, type Smell, type SmellName, type SmellReport, type SmellRequest } from './smell.ts';
import { repeatedSwitch } from './switches.ts';

const DETECTORS: Record<(typeof CODE_SMELLS)[number], Detector> = {
  'long-function': longFunction,
  'long-parameter-list': longParameterList,
  'deep-nesting': deepNesting,
  'complex-function': complexFunction,
  'duplicated-code': duplicatedCode,
  'data-clump': dataClump,
  'feature-envy': featureEnvy,
  'repeated-switch': repeatedSwitch,
  'flag-argument': flagArgument,
  'magic-number': magicNumber,
  'unclear-name': unclearName,
  'low-cohesion': lowCohesion,
  'large-class': largeClass,
  'mixed-concerns': mixedConcerns,
  'hardwired-dependency': hardwiredDependency,
  'refused-bequest': refusedBequest,
};

function toSmell(name: SmellName, { owner, at, predicate, target = '', facts, size }: Sighting, code: Code): Smell {
  const issue = `${label(owner).replace(/^the/, 'The')} ${predicate}.`;
  const className = 'owner' in owner ? owner.owner?.name : undefined;
  const subject = className ? `${className}.${owner.name}` : owner.name;
  return { name, subject, issue, target, facts, size, ...code.rangeOf(at ?? owner.nameNode ?? owner.node) };
}

export function findSmells({ limits, ...source }: SmellRequest): SmellReport {
  const structure = readStructure(parsedFile({ ...source, path: '' }));
  const metrics = memoize((routine: Routine) => metricsOf(routine, structure));
  const code: Code = { ...structure, metrics };
  const smells = CODE_SMELLS.flatMap((name) => {
    const limit = limits[name];
    if (limit === undefined) return [];
    return DETECTORS[name](code, limit)
      .filter(({ size }) => size > limit)
      .map((sighting) => toSmell(name, sighting, code));
  });
  return { measures: summarise(structure, metrics), smells };
}
