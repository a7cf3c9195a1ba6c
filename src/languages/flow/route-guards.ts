import { groupBy } from '../../core/strings.ts';
import type { Span } from '../../core/syntax/tree.ts';
import type { Hit } from '../tree-rule.ts';
import { vocabulary } from './vocabulary.ts';

/** A route of any framework, with the names of all that stands before its work: dependencies, decorators, middleware. */
export interface GuardedRoute {
  at: Span;
  /** Routes with the same router are siblings. */
  router: string;
  /** Such as `DELETE /items/{id}`, or the name of a view. */
  label: string;
  handler: string;
  changesData: boolean;
  marks: string[];
  /** The handler's code, which may do the checking itself. */
  body: string;
}

/** A question that is too long for a link is posted. */
const ONLY_READS = /\/(search|list|filter|preview)\/?$/;
const FEWEST_SIBLINGS = 2;
const MOST_SHOWN = 3;
/** A router with more is generated, and each route is compared with every other. */
const MOST_ROUTES = 300;

function guardsOf({ marks }: GuardedRoute): string[] {
  return marks.filter((mark) => vocabulary().routes.guard.test(mark));
}

function isMeantToBeOpen({ label, handler, marks }: GuardedRoute): boolean {
  const { open, openMark } = vocabulary().routes;
  return open.test(`${label} ${handler}`) || marks.some((mark) => openMark.test(mark));
}

function oddOneOut(route: GuardedRoute, siblings: GuardedRoute[]): Hit[] {
  const { checksItself, permission } = vocabulary().routes;
  const own = guardsOf(route);
  // Reading is often open where writing is not, so a route that reads is held against all the others.
  const others = siblings.filter((other) => other !== route && (other.changesData || !route.changesData));
  const [first] = others;
  if (!first || others.length < FEWEST_SIBLINGS + (route.changesData ? 0 : 1)) return [];
  if (isMeantToBeOpen(route)) return [];
  const missing = guardsOf(first).find(
    (guard) => !own.includes(guard) && others.every(({ marks }) => marks.includes(guard)),
  );
  const isBare = own.length === 0 && others.every((other) => guardsOf(other).length > 0);
  const lacksPermission = missing && permission.test(missing) && !own.some((guard) => permission.test(guard));
  if (!(isBare || lacksPermission) || checksItself.test(route.body)) return [];
  const guard = missing ?? guardsOf(first)[0] ?? '';
  // Where other routes go without it too, the user is taken for its data, and the guard stands where the router is mounted.
  const isForData =
    /current_?\w*user$/i.test(guard) &&
    !permission.test(guard) &&
    siblings.some((other) => other !== route && guardsOf(other).length === 0);
  const shown = others.slice(0, MOST_SHOWN).map(({ label }) => `\`${label}\``);
  const more = others.length > MOST_SHOWN ? ` and ${others.length - MOST_SHOWN} more` : '';
  return [
    {
      at: route.at,
      issue: `\`${route.label}\` lacks the guard \`${guard}\` that its siblings have: ${shown.join(', ')}${more}.`,
      severity: isBare && route.changesData && !isForData && !ONLY_READS.test(route.label) ? undefined : 'nice-to-have',
    },
  ];
}

/** Siblings that load a record by its id and test who owns it, beside one that only loads it. */
function ownerUnchecked(route: GuardedRoute, siblings: GuardedRoute[]): Hit[] {
  const { ownership, checksItself } = vocabulary().routes;
  const takesId = ({ label }: GuardedRoute): boolean => /[{<:]\w*(id|pk)\b/i.test(label.replace(/<\w+:/, '<'));
  const others = siblings.filter((other) => other !== route && takesId(other));
  if (!takesId(route) || others.length < FEWEST_SIBLINGS || !others.every(({ body }) => ownership.test(body)))
    return [];
  if (/user|owner/i.test(route.body) || checksItself.test(route.body) || guardsOf(route).length !== 1) return [];
  const shown = others.slice(0, MOST_SHOWN).map(({ label }) => `\`${label}\``);
  return [{ at: route.at, issue: `\`${route.label}\` never tests who owns the record, as ${shown.join(', ')} do.` }];
}

/** The project's own habit is the evidence: a route is reported only when all its comparable siblings are guarded. */
export function unguardedRoutes(routes: GuardedRoute[]): Hit[] {
  return [...groupBy(routes, ({ router }) => router).values()]
    .filter((siblings) => siblings.length <= MOST_ROUTES)
    .flatMap((siblings) =>
      siblings.flatMap((route) => [...oddOneOut(route, siblings), ...ownerUnchecked(route, siblings)].slice(0, 1)),
    );
}
