import { sumBy } from 'es-toolkit';
import type { Node } from '../../../core/syntax/tree.ts';
import { BLOCKS } from '../../../languages/measure/metrics.ts';
import type { Routine } from '../../../languages/measure/structure.ts';
import { type Code, type Detector, isTest, linesOf } from './detector.ts';

const PARTS: [kind: RegExp, noun: string][] = [
  [/^(for|for_in|while|do)_statement$/, 'loop'],
  [/^if_statement$/, 'conditional'],
  [/^(switch|match)_statement$/, 'switch'],
];
/** Fewer lines than this for each method make a wide interface, not a large class. */
const LINES_PER_METHOD = 8;

function lengthOf({ start, end }: Node): number {
  return end - start;
}

/** The largest loop or branch that is a part of the function, and not nearly all of it. */
function seamOf(code: Code, { nodes }: Routine): string {
  const whole = nodes[0] ? lengthOf(nodes[0].node) : 0;
  const [largest] = nodes
    .filter(({ node, parent }) => BLOCKS.has(parent?.node.kind ?? '') && PARTS.some(([kind]) => kind.test(node.kind)))
    .map(({ node }) => node)
    .filter((node) => lengthOf(node) < whole * 0.75 && lengthOf(node) > whole * 0.15)
    .sort((a, b) => lengthOf(b) - lengthOf(a));
  const noun = PARTS.find(([kind]) => kind.test(largest?.kind ?? ''))?.[1];
  return largest ? `the ${noun} on ${linesOf(code, largest)}` : 'each step';
}

/** Long literals and calls that are wrapped over many lines do not make a function hard to read. */
export const longFunction: Detector = (code, limit) =>
  code.routines
    .filter((routine) => code.metrics(routine).statements > limit * 0.6 && !isTest(routine))
    .map((owner) => {
      const { codeLines: size } = code.metrics(owner);
      return { owner, size, predicate: `has ${size} lines of code`, target: seamOf(code, owner) };
    });

export const deepNesting: Detector = (code) =>
  [...code.routines, code.topLevel].flatMap((owner) => {
    const { nesting: size, deepest } = code.metrics(owner);
    if (!deepest) return [];
    return { owner, size, at: deepest, predicate: `nests ${size} levels deep`, target: linesOf(code, deepest) };
  });

export const complexFunction: Detector = (code, limit) =>
  [...code.routines, code.topLevel]
    .filter((routine) => code.metrics(routine).cognitiveComplexity > limit)
    .map((owner) => {
      const { cognitiveComplexity: size, complexity } = code.metrics(owner);
      const predicate = `has a cognitive complexity of ${size}, with ${complexity} paths to test`;
      return { owner, size, predicate, target: seamOf(code, owner) };
    });

export const largeClass: Detector = (code) =>
  code.classes.flatMap((owner) => {
    const working = owner.methods.filter((method) => code.metrics(method).statements > 2 && !isTest(method));
    const lines = sumBy(owner.methods, (method) => code.metrics(method).codeLines);
    if (lines < working.length * LINES_PER_METHOD) return [];
    return { owner, size: working.length, predicate: `has ${owner.methods.length} methods and ${lines} lines of code` };
  });
