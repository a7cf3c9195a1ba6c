import { setTimeout as sleep } from 'node:timers/promises';
import { chunk, memoize, uniq } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import type { Control } from '../async.ts';
import { BylawError } from '../errors.ts';
import { runJob } from '../jobs/pool.ts';
import { log } from '../log.ts';
import { plural, wholeCharacters } from '../strings.ts';
import { embedJob } from './embed-job.ts';
import { type Hit, nearOnes } from './index.ts';
import { modelFolder, readModel } from './model-files.ts';
import { cosine, Vectors } from './vectors.ts';

export interface Corpus {
  /** The folder whose cache keeps the vectors. */
  root: string;
  texts: readonly string[];
}

/** How alike each text is to a query, or why the search is by words only. */
export interface Likeness {
  cosines?: number[];
  notice?: string;
}

/** How many items `related` holds, and how few exact matches make room for it. */
export const MOST_RELATED = 5;
/** More would take hours to index, and each search would compare them all. */
export const MOST_TEXTS = 20_000;
const BATCH = 8;
/** More than the model reads. */
const LONGEST_TEXT = 800;
/** A command that has given its answer indexes on for this long before it ends. A server does until it is done. */
const LINGER_MS = 5000;
const WORDS_WEIGHT = 0.5;
const FLOOR = 0.35;
const SURE_SHARE = 0.6;
const BY_WORDS = 'Searched by words only';

const stores = new LRUCache<string, Vectors>({ max: 4, memoMethod: (root) => new Vectors(root) });
/** For each root, the texts that wait for their vectors. */
const backlogOf = memoize((_root: string) => ({ texts: new Set<string>(), isRunning: false }));

async function embed(folder: string, texts: readonly string[], signal?: AbortSignal): Promise<Int8Array[]> {
  const input = { folder, texts: texts.map((text) => wholeCharacters(text, LONGEST_TEXT)) };
  return (await runJob(embedJob, input, { signal })).map((vector) => Int8Array.from(vector));
}

async function index(folder: string, { root, texts }: Corpus, { signal, progress }: Control = {}): Promise<void> {
  for (const [number, batch] of chunk(texts, BATCH).entries()) {
    const vectors = await embed(folder, batch, signal);
    stores.memo(root).add(vectors.map((vector, at) => [batch[at] ?? '', vector]));
    progress?.(number * BATCH + batch.length, texts.length);
  }
}

function unindexed({ root, texts }: Corpus): string[] {
  const store = stores.memo(root).refresh();
  return uniq(texts.filter((text) => !store.get(text)));
}

async function indexInBackground(folder: string, { root, texts }: Corpus): Promise<void> {
  const backlog = backlogOf(root);
  backlog.texts = new Set(texts);
  if (backlog.isRunning) return;
  backlog.isRunning = true;
  const started = Date.now();
  try {
    while (backlog.texts.size > 0) {
      const batch = [...backlog.texts].slice(0, BATCH);
      await index(folder, { root, texts: batch });
      for (const text of batch) backlog.texts.delete(text);
      await sleep(1, undefined, { ref: Date.now() - started < LINGER_MS });
    }
  } catch (error) {
    log('debug', `could not index: ${error}`);
  } finally {
    backlog.isRunning = false;
  }
}

/** Indexes what is not yet, and waits for it. Gives the number of those texts. */
export async function indexNow(corpus: Corpus, control: Control): Promise<number> {
  const folder = modelFolder();
  const texts = folder && folder !== 'off' && corpus.texts.length <= MOST_TEXTS ? unindexed(corpus) : [];
  await index(folder ?? '', { root: corpus.root, texts }, control);
  return texts.length;
}

/**
 * Compares a query with texts by meaning, if there is a model. Up to `atOnce` texts without a vector get one on the
 * spot. More are indexed in the background, and the answer does not wait. `corpusOf` gives nothing past `MOST_TEXTS`.
 */
export async function likenessTo(
  query: string,
  corpusOf: () => Corpus | undefined,
  control: Control,
  atOnce = BATCH,
): Promise<Likeness> {
  const folder = modelFolder();
  if (folder === 'off') return {};
  if (!folder) return { notice: `${BY_WORDS}. "bylaw model pull" adds search by meaning.` };
  const corpus = corpusOf();
  if (!corpus) return { notice: `${BY_WORDS}: search by meaning covers up to ${plural(MOST_TEXTS, 'text')}.` };
  if (corpus.texts.length === 0) return { cosines: [] };
  try {
    const missing = unindexed(corpus);
    if (missing.length > atOnce) {
      // A damaged model must be told now, or the notice would promise an index for ever.
      if (!backlogOf(corpus.root).isRunning) readModel(folder);
      void indexInBackground(folder, { root: corpus.root, texts: missing });
      return {
        notice: `${BY_WORDS}, while ${plural(missing.length, 'text is', 'texts are')} being indexed for meaning.`,
      };
    }
    const [asked = new Int8Array()] = await embed(folder, [query], control.signal);
    await index(folder, { root: corpus.root, texts: missing }, { signal: control.signal });
    const store = stores.memo(corpus.root);
    return { cosines: corpus.texts.map((text) => cosine(asked, store.get(text) ?? new Int8Array())) };
  } catch (error) {
    if (!(error instanceof BylawError) || error.type === 'cancelled') throw error;
    return { notice: `${BY_WORDS}: ${error.message} "bylaw model pull" fetches the model again.` };
  }
}

/** The items that are near a query, best first: by words, and by meaning too where `cosines` gives one for each item. */
export function nearest<Item>(hits: readonly Hit<Item>[], items: readonly Item[], cosines?: readonly number[]): Item[] {
  if (!cosines) return nearOnes(hits);
  const byItem = new Map(hits.map((hit) => [hit.item, hit]));
  const best = hits[0];
  return items
    .flatMap((item, at) => {
      const hit = byItem.get(item);
      const [meaning = 0, share = 0] = [cosines[at], hit?.share];
      // A name or a code means little to the model, and is found by its letters alone.
      const isNear = meaning + WORDS_WEIGHT * share >= FLOOR || share >= SURE_SHARE;
      const words = hit && best ? (Math.sqrt(best.share) * hit.score) / best.score : 0;
      return isNear ? { item, score: meaning + WORDS_WEIGHT * words } : [];
    })
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}
