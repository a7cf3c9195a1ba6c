import { LRUCache } from 'lru-cache';
import { BylawError } from '../../../core/errors.ts';
import { FilesLookedAt, type Revision } from '../../../core/workspace/file-set.ts';
import { lastListingChange } from '../../../core/workspace/project-files.ts';
import { Workspace } from '../../../core/workspace/workspace.ts';
import { outputMasking } from '../../../features/secrets/output-masking.ts';
import type { Request } from '../../call.ts';
import type { Resource } from '../../resource.ts';
import type { Address } from './address.ts';
import { type Content, makeContent } from './content.ts';
import { revisionReader } from './sources.ts';

export interface Version extends Content {
  /** In milliseconds. */
  lastModified: number;
}

interface Entry {
  /** The revision of the sources, and the masking, that the version was made under. */
  basis: string | undefined;
  sources: Resource['sources'];
  /** What it read beyond its sources, such as an ignored file that a record links to. */
  others: FilesLookedAt;
  version: Version;
}

const MOST_CHARACTERS = 16 * 1024 * 1024;

const basisOf = ({ id }: Revision, workspace: Workspace): string =>
  `${id}\n${JSON.stringify(outputMasking(workspace))}`;

/** The resources of one project that this process has made. */
export class ResourceCache {
  hits = 0;
  misses = 0;
  private readonly entries = new LRUCache<string, Entry>({
    max: 1000,
    maxSize: MOST_CHARACTERS,
    sizeCalculation: ({ version }) => Math.min(version.text.length + 1, MOST_CHARACTERS),
  });
  /** Readers who ask at once share one computation. */
  private readonly underWay = new Map<string, Promise<Version>>();

  /** The resource as its sources stand now, and whether it had to be made. */
  async get(
    address: Address,
    request: Request,
    revisionOf = revisionReader(request.workspace),
  ): Promise<{ version: Version; outcome?: 'hits' | 'misses' }> {
    const { sources } = address.resource;
    // A source that cannot be read is left for the resource to report, or to do without.
    const revision = sources && (await revisionOf(sources).catch(unlessBug));
    if (!revision) return { version: await this.make(address, request) };
    const basis = basisOf(revision, request.workspace);
    const known = this.entries.get(address.base);
    if (known?.basis === basis && !known.others.haveChanged()) return { version: known.version, outcome: 'hits' };

    const key = `${address.base}\n${basis}`;
    // The reader who began it may have cancelled.
    const shared = await this.underWay.get(key)?.catch(() => undefined);
    if (shared) return { version: shared, outcome: 'hits' };
    const made = this.make(address, request, revision, basis).finally(() => this.underWay.delete(key));
    this.underWay.set(key, made);
    return { version: await made, outcome: 'misses' };
  }

  /** What is cached, the last read first. */
  list(): { uri: string; etag: string; characters: number }[] {
    return [...this.entries]
      .filter(([, { basis }]) => basis !== undefined)
      .map(([uri, { version }]) => ({ uri, etag: version.etag, characters: version.text.length }));
  }

  forget(uri: string): boolean {
    return this.entries.delete(uri);
  }

  /** The URIs of what is cached though its sources have changed since. */
  async outdated({ workspace }: Request): Promise<string[]> {
    const revisionOf = revisionReader(workspace);
    const uris: string[] = [];
    for (const [uri, { basis, sources, others }] of [...this.entries]) {
      if (basis === undefined || !sources) continue;
      const revision = await revisionOf(sources).catch(unlessBug);
      if (!revision || basisOf(revision, workspace) !== basis || others.haveChanged()) uris.push(uri);
    }
    return uris;
  }

  private async make(address: Address, request: Request, revision?: Revision, basis?: string): Promise<Version> {
    const startedAt = Date.now();
    const others = new FilesLookedAt();
    const onLook = (absolute: string): void => {
      if (revision && !revision.covers(absolute)) others.add(absolute);
    };
    const content = await makeContent(address, {
      ...request,
      workspace: new Workspace({ ...request.workspace, onLook }),
    });
    const before = this.entries.get(address.base)?.version;
    // A deleted file leaves its time only on the folder that held it.
    const changedAt = revision
      ? Math.max(revision.changedAt, others.changedAt, await lastListingChange(request.workspace))
      : 0;
    const lastModified =
      before?.etag === content.etag
        ? before.lastModified
        : Math.max(Math.floor(changedAt) || startedAt, (before?.lastModified ?? 0) + 1);
    const version = { ...content, lastModified };
    this.entries.set(address.base, { basis, sources: address.resource.sources, others, version });
    return version;
  }
}

function unlessBug(error: unknown): undefined {
  if (error instanceof BylawError) return undefined;
  throw error;
}

const caches = new LRUCache<string, ResourceCache>({ max: 4, memoMethod: () => new ResourceCache() });

export const resourceCache = (root: string): ResourceCache => caches.memo(root);
