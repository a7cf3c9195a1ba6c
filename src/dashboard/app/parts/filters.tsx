import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { compareText, groupBy } from '../../../core/strings.ts';
import { currentRoute, type Params, setParams } from '../route.ts';
import { count, label } from '../words.ts';
import { Empty } from './layout.tsx';

/** `clears` holds the parameters that a new search makes void. */
export function Search({ params: { q = '' }, what, clears }: { params: Params; what: string; clears?: Params }): VNode {
  const field = useRef<HTMLInputElement>(null);
  // `q` follows the typing a moment later, and must not undo it. The address itself is never behind.
  useLayoutEffect(() => {
    const wanted = currentRoute().params.q ?? '';
    if (field.current && field.current.value !== wanted) field.current.value = wanted;
  }, [q]);
  return (
    <input
      ref={field}
      type="search"
      aria-label={`Search ${what}`}
      aria-keyshortcuts="/"
      placeholder={`Search ${what}`}
      onInput={({ currentTarget }) => setParams({ ...clears, q: currentTarget.value })}
    />
  );
}

interface FilterProps {
  params: Params;
  /** The parameter that it sets. */
  name: string;
  /** Each item's value, to count them. */
  values: readonly string[];
}

/** One button for each value in `order` that some item has, after one for `all`. */
export function Chips({
  params,
  name,
  values,
  order,
  all = 'All',
}: FilterProps & { order: readonly string[]; all?: string }): VNode {
  const groups = groupBy(values, (value) => value);
  const chosen = params[name] ?? '';
  return (
    <fieldset class="chips" aria-label={label(name)}>
      {['', ...order.filter((value) => groups.has(value) || value === chosen)].map((value) => (
        <button key={value} type="button" aria-pressed={value === chosen} onClick={() => setParams({ [name]: value })}>
          {value && <i class="dot" data-tone={value} />}
          {label(value || all)} <small>{count((value ? groups.get(value) : values)?.length ?? 0)}</small>
        </button>
      ))}
    </fieldset>
  );
}

export function Choice({ params, name, values }: FilterProps): VNode {
  const groups = groupBy(values, (value) => value);
  const chosen = params[name] ?? '';
  return (
    <select
      aria-label={label(name)}
      value={chosen}
      onChange={({ currentTarget }) => setParams({ [name]: currentTarget.value })}
    >
      <option value="">Any {name}</option>
      {[...new Set([...groups.keys(), chosen])]
        .filter(Boolean)
        .sort(compareText)
        .map((value) => (
          <option key={value} value={value}>
            {value} ({count(groups.get(value)?.length ?? 0)})
          </option>
        ))}
    </select>
  );
}

export function NoMatch({ page }: { page: string }): VNode {
  return (
    <Empty title="Nothing matches">
      Try fewer words, or <a href={`#/${page}`}>clear the filters</a>.
    </Empty>
  );
}

const PAGE_SIZE = 50;

interface PagedProps<Item> {
  params: Params;
  items: readonly Item[];
  children(shown: Item[]): ComponentChildren;
}

/** Draws one page of a list, so that a long list costs no more than a short one. */
export function Paged<Item>({ params, items, children }: PagedProps<Item>): VNode {
  const asked = Math.trunc(Number(params.start));
  const start = asked > 0 && asked < items.length ? asked : 0;
  const end = Math.min(start + PAGE_SIZE, items.length);
  const list = useRef<HTMLDivElement>(null);
  const turn = (to: number): void => {
    setParams({ start: to > 0 ? String(to) : undefined });
    list.current?.scrollIntoView();
  };
  return (
    <div ref={list} class="paged">
      {children(items.slice(start, end))}
      {end - start < items.length && (
        <div class="pager">
          <span role="status">
            {count(start + 1)}–{count(end)} of {count(items.length)}
          </span>
          <button type="button" disabled={start === 0} onClick={() => turn(start - PAGE_SIZE)}>
            Previous
          </button>
          <button type="button" disabled={end === items.length} onClick={() => turn(end)}>
            Next
          </button>
        </div>
      )}
    </div>
  );
}
