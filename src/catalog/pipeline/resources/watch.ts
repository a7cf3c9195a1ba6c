import { BylawError, reportError } from '../../../core/errors.ts';
import type { Revision } from '../../../core/workspace/file-set.ts';
import type { Request } from '../../call.ts';
import type { Source } from '../../resource.ts';
import { parseAddress } from './address.ts';
import { resourceCache } from './cache.ts';
import { etagOf } from './content.ts';
import { listResources } from './list.ts';
import { represent } from './read.ts';
import { revisionReader } from './sources.ts';

/** Stands for the list of resources itself, wherever a URI is watched. */
export const RESOURCE_LIST = 'resources/list';

const MOST_WATCHED = 1000;
/** The pause is `factor` times as long as a look that found nothing, so that a large project is not kept busy. */
const PAUSE = { shortestMs: 300, longestMs: 5000, factor: 20 };
/** A client that only ever listed the resources is seldom waiting for news of them. */
const LIST_PAUSE = { shortestMs: 2000, longestMs: 60_000, factor: 200 };

type RevisionOf = (sources: readonly Source[]) => Promise<Revision>;

interface Watched {
  watchers: number;
  etag: Promise<string>;
}

/**
 * Tells when the content at a URI changes. It compares the sources at intervals, as a read does, since the events of
 * file systems are lost on shared folders and say nothing of a database.
 */
export class ResourceWatcher {
  private readonly currentRequest: () => Request;
  private readonly onChange: (uri: string) => void;
  private readonly watched = new Map<string, Watched>();
  private list?: { revision: string; etag: string };
  private timer?: NodeJS.Timeout;
  private isLooking = false;

  constructor(currentRequest: () => Request, onChange: (uri: string) => void) {
    this.currentRequest = currentRequest;
    this.onChange = onChange;
  }

  /** Resolves once every later change will be told, to the function that ends the watch. The URI need not exist yet. */
  async watch(uri: string): Promise<() => void> {
    if (!this.watched.has(uri) && this.watched.size >= MOST_WATCHED) {
      throw new BylawError('limit_exceeded', `${MOST_WATCHED} resources are subscribed to already.`, [
        'Subscribe to a list, such as adr://adr_list, instead of to each of its items.',
      ]);
    }
    const entry = this.watched.get(uri) ?? { watchers: 0, etag: this.etagAt(uri) };
    this.watched.set(uri, entry);
    entry.watchers++;
    await entry.etag;
    this.lookAfter(PAUSE.shortestMs);
    return () => {
      if (--entry.watchers === 0) this.watched.delete(uri);
    };
  }

  private lookAfter(pause: number): void {
    clearTimeout(this.timer);
    if (this.watched.size > 0 && !this.isLooking) this.timer = setTimeout(() => this.look(), pause).unref();
  }

  private async look(): Promise<void> {
    this.isLooking = true;
    const startedAt = performance.now();
    const moment: { revisionOf?: RevisionOf } = {};
    let isIdle = true;
    for (const [uri, entry] of [...this.watched]) {
      const [before, now] = [await entry.etag, await this.etagAt(uri, moment)];
      if (now === before || entry.watchers === 0) continue;
      entry.etag = Promise.resolve(now);
      isIdle = false;
      this.onChange(uri);
    }
    this.isLooking = false;
    const { shortestMs, longestMs, factor } =
      this.watched.size === 1 && this.watched.has(RESOURCE_LIST) ? LIST_PAUSE : PAUSE;
    const earned = isIdle ? Math.min((performance.now() - startedAt) * factor, longestMs) : 0;
    this.lookAfter(Math.max(shortestMs, earned));
  }

  /** A resource that fails has its failure for a tag, so breaking and mending it are both changes. */
  private async etagAt(uri: string, moment: { revisionOf?: RevisionOf } = {}): Promise<string> {
    try {
      const request = this.currentRequest();
      moment.revisionOf ??= revisionReader(request.workspace);
      if (uri === RESOURCE_LIST) return await this.etagOfList(request, moment.revisionOf);
      const address = parseAddress(uri, request.catalog.resources);
      if (!address) return 'not_found';
      const { version } = await resourceCache(request.workspace.root).get(address, request, moment.revisionOf);
      const { etag } = await represent(version, address, request);
      // An edit may have been read and undone since the last look. The tag is then the same, and only the time tells.
      return etag === version.etag ? `${etag} ${version.lastModified}` : etag;
    } catch (error) {
      return error instanceof BylawError ? error.message : reportError(error).type;
    }
  }

  private async etagOfList(request: Request, revisionOf: RevisionOf): Promise<string> {
    const { id: revision } = await revisionOf(request.catalog.resources.flatMap(({ listedFrom = [] }) => listedFrom));
    if (this.list?.revision !== revision)
      this.list = { revision, etag: etagOf(JSON.stringify(await listResources(request))) };
    return this.list.etag;
  }
}
