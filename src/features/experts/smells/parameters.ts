import { uniqBy } from 'es-toolkit';
import { groupBy } from '../../../core/strings.ts';
import type { Node } from '../../../core/syntax/tree.ts';
import type { Parameter } from '../../../languages/measure/signatures.ts';
import type { Routine } from '../../../languages/measure/structure.ts';
import {
  type Code,
  callersOf,
  callsByName,
  conventions,
  type Detector,
  hasImposedSignature,
  isConstructor,
  label,
  linesOf,
  listOf,
  quote,
  type Sighting,
  unparenthesised,
} from './detector.ts';

/** A caller may leave out an option, so it is less of a burden. */
const OPTION_WEIGHT = 0.5;
/** A constructor gathers values, and C passes lengths and results as parameters. */
const ALLOWANCE = { constructor: 2, c: 1 };
const MOST_CLUMP_CANDIDATES = 10;

export const longParameterList: Detector = (code) =>
  code.routines
    .filter((routine) => !hasImposedSignature(routine))
    .map((owner) => {
      const listed = owner.parameters.filter(({ isPositional }) => isPositional);
      const burden = listed.reduce((sum, { isOptional }) => sum + (isOptional ? OPTION_WEIGHT : 1), 0);
      const allowance = (isConstructor(owner) ? ALLOWANCE.constructor : 0) + (code.language === 'c' ? ALLOWANCE.c : 0);
      const target = listOf(listed.map(({ name }) => quote(name)));
      return {
        owner,
        size: burden - allowance,
        predicate: `takes ${listed.length} positional parameters`,
        target,
        facts: { callers: callersOf(code, owner) },
      };
    });

/** In C, a pointer in first place is the object that the function works on. */
function clumpCandidates({ parameters, node }: Routine): string[] {
  const hasReceiver = /\([^,]*\*/y.test(node.field('declarator')?.text.replace(/^[^(]*/, '') ?? '');
  return parameters
    .slice(Number(hasReceiver))
    .filter(({ name, isOptional, isPositional }) => isPositional && !isOptional && /^[a-z]\w*$/i.test(name))
    .map(({ name }) => name)
    .filter((name) => !conventions().protocolParameters.has(name))
    .slice(0, MOST_CLUMP_CANDIDATES);
}

function triplesOf(names: readonly string[]): string[] {
  const sorted = names.toSorted();
  return sorted.flatMap((first, i) =>
    sorted.slice(i + 1).flatMap((second, j) => sorted.slice(i + j + 2).map((third) => `${first} ${second} ${third}`)),
  );
}

/** Three or more parameters that travel together. Methods of one name count once, since they share an interface. */
export const dataClump: Detector = ({ routines }, limit) => {
  const distinct = uniqBy(routines, ({ name }) => name);
  const uses = distinct
    .filter((routine) => !hasImposedSignature(routine))
    .flatMap((routine) => triplesOf(clumpCandidates(routine)).map((triple) => ({ triple, routine })));
  const groups = [...groupBy(uses, ({ triple }) => triple)].sort(([, a], [, b]) => b.length - a.length);
  const reported = new Set<string>();
  return groups.flatMap(([triple, group]) => {
    const takers = group.map(({ routine }) => routine);
    const [owner, ...others] = takers;
    if (!owner || takers.length <= limit || triple.split(' ').some((name) => reported.has(name))) return [];
    const shared = clumpCandidates(owner).filter((name) =>
      others.every((other) => clumpCandidates(other).includes(name)),
    );
    for (const name of shared) reported.add(name);
    const target = listOf(shared.map(quote));
    const predicate = `takes ${target} together, as ${others.length > 1 ? 'do' : 'does'} ${listOf(others.map(label))}`;
    return { owner, size: takers.length, predicate, target, facts: { others: listOf(others.map(label)) } };
  });
};

function isBoolean({ name, type, byDefault }: Parameter): boolean {
  if (type !== undefined && type !== 'int') return /^(bool|boolean|_Bool)$/.test(type);
  return byDefault?.is('true', 'false') === true || /^(is|should|use|has|with)(_|[A-Z])|flag$/i.test(name);
}

/** The name that a condition tests and nothing more, as in `if x`, `if (!x)` or `if x == True`. */
function testedName(condition: Node | undefined): string | undefined {
  return /^(?:not |!)?\s*(\w+)(?:\s*(?:={2,3}|is)\s*true)?$/i.exec(unparenthesised(condition)?.text ?? '')?.[1];
}

function forks(branch: Node): boolean {
  const last = branch.field('consequence')?.children.at(-1);
  return branch.field('alternative') !== undefined || last?.is('return_statement') === true;
}

/** Whether some call in the text fills this place with `true` or `false`. */
function isPassedLiteral(code: Code, { name }: Routine, index: number): boolean {
  return (
    callsByName(code)
      .get(name)
      ?.some(({ node }) => node.field('arguments')?.children[index]?.is('true', 'false')) ?? false
  );
}

/** A positional boolean that chooses between two behaviours. One that only adds a step is an ordinary option. */
export const flagArgument: Detector = (code) => {
  const flagsOf = (owner: Routine): Sighting[] => {
    const branches = owner.nodes.map(({ node }) => node).filter((node) => node.is('if_statement'));
    const byName = groupBy(branches, (branch) => testedName(branch.field('condition')));
    return owner.parameters.flatMap((parameter, index) => {
      const isFlag = parameter.isPositional && (isBoolean(parameter) || isPassedLiteral(code, owner, index));
      const fork = isFlag ? byName.get(parameter.name)?.find(forks) : undefined;
      const target = quote(parameter.name);
      if (!fork) return [];
      const facts = { lines: linesOf(code, fork), callers: callersOf(code, owner) };
      return { owner, size: 1, at: fork, predicate: `does one of two things, chosen by ${target}`, target, facts };
    });
  };
  return code.routines.filter((routine) => !hasImposedSignature(routine) && !isConstructor(routine)).flatMap(flagsOf);
};
