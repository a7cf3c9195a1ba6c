import { sumBy } from 'es-toolkit';
import { groupBy } from '../../../core/strings.ts';
import { type Node, within } from '../../../core/syntax/tree.ts';
import type { Class, Placed, Routine } from '../../../languages/measure/structure.ts';
import {
  type Code,
  conventions,
  type Detector,
  hasImposedSignature,
  isConstructor,
  isSelf,
  listOf,
  memberAccess,
  quote,
} from './detector.ts';

const COMPUTATIONS = ['binary_operator', 'binary_expression', 'comparison_operator', 'augmented_assignment'];
/** Turning one object into another has to read all of it. */
const CONVERTER =
  /^_*(to|from|as|map|convert|format|render|serialize|build|create|make|copy|visit|parse|on|handle)(_|[A-Z]|$)/;

function isCalled({ node, parent }: Placed): boolean {
  return parent?.node.field('function') === node;
}

/** A method that computes with many fields of one other object, and with little of its own. */
export const featureEnvy: Detector = ({ routines }) =>
  routines.flatMap((owner) => {
    if (!owner.owner || inherits(owner.owner) || isConstructor(owner)) return [];
    if (hasImposedSignature(owner) || CONVERTER.test(owner.name)) return [];
    const accesses = owner.nodes.flatMap((placed) => {
      const access = memberAccess(placed.node);
      return access ? { ...access, placed } : [];
    });
    const own = new Set(accesses.filter(({ object }) => isSelf(object)).map(({ member }) => member));
    const strangers = owner.parameters.filter(
      ({ name, type }) => !conventions().carriers.has(name) && type !== owner.owner?.name,
    );
    const reads = accesses.filter(({ object, placed }) => object.is('identifier') && !isCalled(placed));
    return strangers.flatMap(({ name }) => {
      const envied = reads.filter(({ object }) => object.text === name);
      const fields = [...new Set(envied.map(({ member }) => member))];
      const computed = envied.filter(({ placed }) => placed.parent?.node.is(...COMPUTATIONS));
      if (computed.length < 2 || fields.length <= own.size * 2) return [];
      const predicate = `computes with ${fields.length} fields of ${quote(name)} (${listOf(fields)}) and uses ${own.size || 'none'} of its own class's members`;
      return { owner, size: fields.length, predicate, target: quote(name) };
    });
  });

interface Group {
  methods: Routine[];
  fields: string[];
}

export function basesOf({ node }: Class): Node | undefined {
  return node.field('superclasses') ?? node.children.find((child) => child.is('class_heritage'));
}

function inherits(heir: Class): boolean {
  const bases = basesOf(heir);
  return bases !== undefined && !/^\((object)?\)$/.test(bases.text);
}

/** The methods that are linked by a field or a call, directly or through others (LCOM4). */
function groupsOf({ methods }: Class, membersOf: (method: Routine) => string[]): Group[] {
  const leaders = new Map<string, string>();
  const leaderOf = (name: string): string => {
    const above = leaders.get(name) ?? name;
    if (above !== name) leaders.set(name, leaderOf(above));
    return leaders.get(name) ?? name;
  };
  const working = methods.filter((method) => !isConstructor(method));
  for (const method of working) {
    for (const member of membersOf(method)) leaders.set(leaderOf(member), leaderOf(method.name));
  }
  const names = new Set(methods.map(({ name }) => name));
  return [...groupBy(working, ({ name }) => leaderOf(name)).values()].map((linked) => ({
    methods: linked,
    fields: [...new Set(linked.flatMap(membersOf))].filter((member) => !names.has(member)),
  }));
}

/** Accessors, properties and special methods do not make a responsibility. */
function isResponsibility({ methods, fields }: Group, code: Code): boolean {
  const chosen = methods.filter((method) => !hasImposedSignature(method));
  const statements = sumBy(methods, (method) => code.metrics(method).statements);
  return fields.length > 0 && new Set(chosen.map(({ name }) => name)).size > 1 && statements > methods.length;
}

/** What a class inherits may link its methods out of sight, so only classes without a base are judged. */
export const lowCohesion: Detector = (code) => {
  const uses = code.routines
    .flatMap(({ nodes }) => nodes)
    .flatMap(({ node }) => {
      const access = memberAccess(node);
      return access && isSelf(access.object) ? { start: node.start, end: node.end, member: access.member } : [];
    })
    .sort((a, b) => a.start - b.start);
  const membersOf = ({ node }: Routine): string[] => within(uses, node).map(({ member }) => member);
  return code.classes
    .filter((owner) => !inherits(owner))
    .map((owner) => {
      const groups = groupsOf(owner, membersOf).filter((group) => isResponsibility(group, code));
      const described = groups.map(
        ({ methods, fields }) => `${listOf(methods.map(({ name }) => quote(name)))} (using ${listOf(fields)})`,
      );
      const predicate = `falls into ${groups.length} groups of methods that share no field: ${described.slice(0, 4).join('; ')}`;
      return { owner, size: groups.length, predicate, target: described.at(-1) };
    });
};
