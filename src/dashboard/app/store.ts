import { useLayoutEffect, useReducer } from 'preact/hooks';
import { type Answer, type Failure, type Feed, SNAPSHOT_ID, type Snapshot } from '../feeds.ts';
import { ServerLink } from './server-link.ts';
import type { Shapes } from './shapes.ts';

export type FeedAnswer<Name extends Feed> = Answer<Shapes[Name] & { warnings?: string[] }>;

const embedded = document.getElementById(SNAPSHOT_ID)?.textContent;
const readers = new Set<{ feed: Feed; redraw(): void }>();
const onlookers = new Set<() => void>();

/** An exported page has a snapshot, and a served one a link. */
export const snapshot: Snapshot | undefined = embedded ? JSON.parse(embedded) : undefined;
export const link = snapshot
  ? undefined
  : new ServerLink(() => {
      for (const { redraw } of readers) redraw();
      for (const redraw of onlookers) redraw();
    });

let followed = '';

function followReaders(): void {
  const feeds = [...new Set(Array.from(readers, ({ feed }) => feed))].sort();
  if (feeds.join() !== followed) link?.follow(feeds);
  followed = feeds.join();
  for (const redraw of onlookers) redraw();
}

/** The feed's latest answer, or nothing until the first. The component is drawn again when it changes. */
export function useFeed<Name extends Feed>(feed: Name, isWanted = true): FeedAnswer<Name> | undefined {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    if (!isWanted) return undefined;
    const reader = { feed, redraw };
    readers.add(reader);
    // After a change of page, once all of its readers have come and gone.
    setTimeout(followReaders);
    return () => {
      readers.delete(reader);
      setTimeout(followReaders);
    };
  }, [feed, isWanted]);
  return (snapshot ?? link)?.answers[feed] as FeedAnswer<Name> | undefined;
}

/** The errors of all the feeds that anything on screen reads, so that no page can leave one out. */
export function useFailures(): Failure[] {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    onlookers.add(redraw);
    return () => onlookers.delete(redraw);
  }, []);
  const failures = [...readers].flatMap(({ feed }) => (snapshot ?? link)?.answers[feed]?.error ?? []);
  return [...new Map(failures.map((failure) => [failure.message, failure])).values()];
}
