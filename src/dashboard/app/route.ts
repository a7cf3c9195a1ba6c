import { useLayoutEffect, useState } from 'preact/hooks';

export type Params = Readonly<Record<string, string | undefined>>;

/** The address is `#/page?params`, so that every view has a link, in an export too. */
export interface Route {
  page: string;
  params: Params;
}

function currentRoute(): Route {
  const [, page = '', query = ''] = /^#\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { page, params: Object.fromEntries(new URLSearchParams(query)) };
}

export function href(page: string, params: Params = {}): string {
  const query = String(
    new URLSearchParams(Object.entries(params).flatMap(([key, value]) => (value ? [[key, value]] : []))),
  );
  return `#/${page}${query && '?'}${query}`;
}

export const decisionHref = (id: string): string => href('decisions', { id });

export const decisionIdOf = (uri: string): string => decodeURIComponent(uri.replace('adr://adr/', ''));

/** Changes filters in place, so that Back leaves the page, and returns to the start of the list. */
export function setParams(changes: Params): void {
  const { page, params } = currentRoute();
  location.replace(href(page, { ...params, start: undefined, ...changes }));
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    const update = (): void => setRoute(currentRoute());
    addEventListener('hashchange', update);
    return () => removeEventListener('hashchange', update);
  }, []);
  return route;
}
