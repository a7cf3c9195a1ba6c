import type { Node } from '../../../core/syntax/tree.ts';
import { vocabulary } from '../../flow/vocabulary.ts';
import { calledName, receiver } from './expressions.ts';

export const DJANGO_MANAGER = /\.(objects|\w+_set)\b/;
const LAZY =
  /^(all|filter|exclude|order_by|select_related|prefetch_related|annotate|distinct|values|values_list|only)$/;

/** Whether a call is made on a manager, or on a queryset that is chained to one. */
function isOnManager(call: Node): boolean {
  if (!DJANGO_MANAGER.test(call.text)) return false;
  let owner = receiver(call);
  while (owner?.is('call') && LAZY.test(calledName(owner))) owner = receiver(owner);
  if (!owner?.is('attribute')) return false;
  // A plain set can be named so too, and has `update`. A dict named `objects` has `get`.
  if (owner.text.endsWith('_set')) return !/^(update|get)$/.test(calledName(call));
  return /\b[A-Z]\w*\s*\.objects$/.test(owner.text);
}

export function isDjangoQuery(call: Node): boolean {
  return isOnManager(call) && vocabulary().python.djangoQueries.test(calledName(call));
}

export function isDjangoCoroutine(call: Node): boolean {
  const name = calledName(call);
  if (/^a(save|delete|refresh_from_db)$/.test(name)) return receiver(call) !== undefined;
  if (name === '') return /sync_to_async$/.test(calledName(call.field('function') ?? call));
  return name.startsWith('a') && vocabulary().python.djangoQueries.test(name.slice(1)) && isOnManager(call);
}
