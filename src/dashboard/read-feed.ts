import type { Request } from '../catalog/call.ts';
import { readResource } from '../catalog/pipeline/resources/read.ts';
import { reportError } from '../core/errors.ts';
import { type Answer, FEEDS, type Feed } from './feeds.ts';

/** A resource that fails, as on a broken rule, is an answer too: its page shows the cause and the fix. */
export async function readFeed(
  feed: Feed,
  request: Request,
  known?: string,
): Promise<Answer<string> & { etag?: string }> {
  const condition = known ? `?${new URLSearchParams({ ifNoneMatch: known })}` : '';
  try {
    const { text, meta } = await readResource(FEEDS[feed] + condition, request);
    return { value: text, etag: `"${meta.etag}"` };
  } catch (error) {
    const { message, suggestions } = reportError(error);
    return { error: { message, suggestions } };
  }
}
