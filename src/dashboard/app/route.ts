import { useLayoutEffect, useState } from 'preact/hooks';

export type Params = Readonly<Record<string, string | undefined>>;

/** The address is `#/page?params`, so that every view has a link, in an export too. */
export interface Route {
  page: string;
  params: Params;
}

export function currentRoute(): Route {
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

export const ruleHref = (id: string): string => href('rules', { id });

export const decisionIdOf = (uri: string): string => decodeURIComponent(uri.replace('adr://adr/', ''));

/** Changes filters in place, so that Back leaves the page, and returns to the start of the list. */
export function setParams(changes: Params): void {
  const { page, params } = currentRoute();
  location.replace(href(page, { ...params, start: undefined, ...changes }));
}

/** How far each address was scrolled when it was left. */
const scrolls = new Map<string, number>();

/** After Back or Forward, the place to scroll to. */
export let returnTo: number | undefined;

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    // The browser would scroll before the page is drawn.
    history.scrollRestoration = 'manual';
    history.replaceState('visited', '');
    const update = ({ oldURL }: HashChangeEvent): void => {
      scrolls.set(oldURL, scrollY);
      returnTo = history.state ? scrolls.get(location.href) : undefined;
      history.replaceState('visited', '');
      setRoute(currentRoute());
    };
    addEventListener('hashchange', update);
    return () => removeEventListener('hashchange', update);
  }, []);
  return route;
}

/** The project path that a link in the file at `from` means. */
export function linkedPath(from: string, target: string): string {
  const steps = target.replace(/[#?].*/, '');
  if (steps === '') return from;
  const path = steps.startsWith('/') ? [] : from.split('/').slice(0, -1);
  for (const step of steps.split('/')) {
    if (step === '..') path.pop();
    else if (step && step !== '.') path.push(step);
  }
  return path.join('/');
}
