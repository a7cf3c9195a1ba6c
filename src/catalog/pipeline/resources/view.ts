import { isRecord } from '../../../core/documents/document.ts';
import type { Resource } from '../../resource.ts';
import { pageOf, roomBeside } from '../paging.ts';
import type { Query } from './address.ts';
import { filterItems } from './filter.ts';

type Value = Record<string, unknown>;

const listIn = (value: Value, field: string | undefined): unknown[] => {
  const list = field === undefined ? undefined : value[field];
  return Array.isArray(list) ? list : [];
};

/** Each edge goes with the item that it starts from, so the pages together hold every edge once. */
function edgesFrom(items: readonly unknown[], edges: readonly unknown[], all: readonly unknown[]): unknown[] {
  const keysOf = (list: readonly unknown[]): Set<unknown> =>
    new Set(list.filter(isRecord).map((item) => item.id ?? item.name));
  const [shown, known] = [keysOf(items), keysOf(all)];
  const isLastPage = items.at(-1) === all.at(-1);
  return edges.filter((edge) => isRecord(edge) && (shown.has(edge.from) || (isLastPage && !known.has(edge.from))));
}

/** The part of a list resource that a query asks for, as far as it fits in `budget` characters. */
export function viewOf(
  value: Value,
  { list = '', edges }: Pick<Resource, 'list' | 'edges'>,
  { filter, limit, cursor }: Query,
  budget: number,
): Value {
  const all = listIn(value, list);
  const { kept, warnings } = filter ? filterItems(all, filter) : { kept: all, warnings: [] };
  const { [list]: _items, [edges ?? '']: _edges, ...rest } = value;
  const room = roomBeside(rest, budget) / (edges ? 2 : 1);
  const { items, ...position } = pageOf(kept, { limit, cursor, room });
  return {
    ...value,
    [list]: items,
    ...(edges && { [edges]: edgesFrom(items, listIn(value, edges), all) }),
    ...position,
    ...(warnings.length > 0 && { warnings: [...listIn(value, 'warnings'), ...warnings] }),
  };
}
