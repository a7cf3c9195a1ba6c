import { uniqBy } from 'es-toolkit';
import * as z from 'zod';
import { lazy } from '../../../core/async.ts';
import { readDataTable } from '../../../core/package.ts';
import type { Node } from '../../../core/syntax/tree.ts';
import type { Routine } from '../../../languages/measure/structure.ts';
import { basesOf } from './cohesion.ts';
import {
  type Code,
  callsIn,
  type Detector,
  isConstructor,
  isSelf,
  isTest,
  listOf,
  memberAccess,
  quote,
  type Sighting,
} from './detector.ts';

/** Classes that reach outside the process, by how they are named. A list, a lock or a map is no collaborator. */
const COLLABORATOR =
  /(Client|Repository|Repo|Service|Gateway|Database|Db|DB|Connection|Mailer|Sender|Notifier|Storage|Api|API|Dao|DAO|SMTP|Redis|Pool|\.connect|\.client)$/;
const REFUSAL = /^(raise|throw)\b.*(not.?implemented|not.?supported|unsupported|cannot|can't)/is;

const concerns = lazy(() =>
  Object.entries(z.record(z.string(), z.string()).parse(readDataTable('experts/concerns.yaml'))).map(
    ([name, calls]) => ({
      name,
      calls: new RegExp(`^(?:${calls})$`),
    }),
  ),
);

/** The first call of each concern that these functions deal with themselves. */
function concernsOf(routines: readonly Routine[]): { name: string; callee: Node }[] {
  const found = routines
    .filter((routine) => !isTest(routine))
    .flatMap(callsIn)
    .filter(({ callee }) => callee.end - callee.start < 80)
    .flatMap(({ callee }) =>
      concerns().flatMap(({ name, calls }) => (calls.test(callee.text) ? { name, callee } : [])),
    );
  return uniqBy(found, ({ name }) => name);
}

function mixing(code: Code, owner: Sighting['owner'], routines: readonly Routine[]): Sighting {
  const own = concernsOf(routines);
  const places = own.map(({ name, callee }) => `${name} (${quote(callee.text)}, line ${code.rangeOf(callee).line})`);
  // Printing beside one other detail is mostly a report of progress.
  const size = own.length - (own.some(({ name }) => name === 'the terminal') ? 1 : 0);
  return {
    owner,
    size,
    predicate: `deals directly with ${listOf(places)}`,
    target: listOf(own.map(({ name }) => name)),
  };
}

/** A class, or a function outside one, that would change with any of several unrelated details. */
export const mixedConcerns: Detector = (code) => [
  ...code.classes.map((owner) => mixing(code, owner, owner.methods)),
  ...code.routines
    .filter(({ owner, name }) => !owner && name !== 'main')
    .map((routine) => mixing(code, routine, [routine])),
];

/** A constructor that builds a collaborator, with no parameter by which a caller could give another. */
export const hardwiredDependency: Detector = ({ routines }) =>
  routines.filter(isConstructor).flatMap((owner) => {
    const built = callsIn(owner).filter(({ node, callee }) => {
      const field = node.parent?.is('assignment', 'assignment_expression') ? node.parent.field('left') : undefined;
      const access = field && memberAccess(field);
      const isOffered = owner.parameters.some(({ name }) => name === access?.member.replace(/^[_#]+/, ''));
      return access && isSelf(access.object) && !isOffered && COLLABORATOR.test(callee.text);
    });
    // A client or an adapter exists to wrap one.
    if (!built[0] || /(Client|Adapter|Connection|Connector|Factory|Pool)$/.test(owner.owner?.name ?? '')) return [];
    const target = listOf(built.map(({ callee }) => quote(callee.text)));
    return {
      owner,
      at: built[0].node,
      size: built.length,
      predicate: `builds its own ${target}, so no caller or test can give it another`,
      target,
    };
  });

/** A method of a subclass that only refuses, where a base in the same text has it. */
export const refusedBequest: Detector = (code) => {
  const refuses = (method: Routine): boolean =>
    code.metrics(method).statements === 1 &&
    method.nodes.some(({ node }) => node.is('raise_statement', 'throw_statement') && REFUSAL.test(node.text));
  return code.classes.flatMap((heir) => {
    const named = basesOf(heir)?.text.match(/\w+/g);
    const bases = code.classes.filter(({ name }) => named?.includes(name));
    return heir.methods.filter(refuses).flatMap((owner) => {
      const base = bases.find((each) => each.methods.some(({ name }) => name === owner.name));
      return base
        ? { owner, size: 1, predicate: `refuses what ${quote(base.name)} promises`, target: quote(base.name) }
        : [];
    });
  });
};
