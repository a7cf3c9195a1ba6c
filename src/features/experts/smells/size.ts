import { sumBy } from 'es-toolkit';
import type { Routine } from '../../../languages/measure/structure.ts';
import { type Code, type Detector, isTest, linesOf, type Sighting } from './detector.ts';
import { extractionOf, seamOf } from './extraction.ts';

/** Fewer lines than this for each method make a wide interface, not a large class. */
const LINES_PER_METHOD = 8;

function partToExtract(code: Code, routine: Routine): Pick<Sighting, 'target' | 'facts'> {
  const seam = seamOf(routine);
  return seam ? { target: linesOf(code, seam), facts: extractionOf(code, routine, seam) } : { target: 'each step' };
}

/** Long literals and calls that are wrapped over many lines do not make a function hard to read. */
export const longFunction: Detector = (code, limit) =>
  code.routines
    .filter(
      (routine) =>
        code.metrics(routine).statements > limit * 0.6 && code.metrics(routine).codeLines > limit && !isTest(routine),
    )
    .map((owner) => {
      const { codeLines: size } = code.metrics(owner);
      return { owner, size, predicate: `has ${size} lines of code`, ...partToExtract(code, owner) };
    });

export const deepNesting: Detector = (code, limit) =>
  [...code.routines, code.topLevel].flatMap((owner) => {
    const { nesting: size, deepest } = code.metrics(owner);
    if (!deepest || size <= limit) return [];
    const facts = extractionOf(code, owner, deepest);
    return { owner, size, at: deepest, predicate: `nests ${size} levels deep`, target: linesOf(code, deepest), facts };
  });

export const complexFunction: Detector = (code, limit) =>
  [...code.routines, code.topLevel]
    .filter((routine) => code.metrics(routine).cognitiveComplexity > limit)
    .map((owner) => {
      const { cognitiveComplexity: size, complexity } = code.metrics(owner);
      const predicate = `has a cognitive complexity of ${size}, with ${complexity} paths to test`;
      return { owner, size, predicate, ...partToExtract(code, owner) };
    });

export const largeClass: Detector = (code) =>
  code.classes.flatMap((owner) => {
    const working = owner.methods.filter((method) => code.metrics(method).statements > 2 && !isTest(method));
    const lines = sumBy(owner.methods, (method) => code.metrics(method).codeLines);
    if (lines < working.length * LINES_PER_METHOD) return [];
    return { owner, size: working.length, predicate: `has ${owner.methods.length} methods and ${lines} lines of code` };
  });
