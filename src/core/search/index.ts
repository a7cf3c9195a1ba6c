import { sumBy } from 'es-toolkit';
import MiniSearch from 'minisearch';
import { type Spelling, slipsOf, stemsIn, type Term, termsOf } from './terms.ts';

/** What an item is found by. */
export interface Fields {
  name: string;
  /** Other words that people have for it. */
  keywords?: string;
  text?: string;
  code?: string;
}

export interface Hit<Item> {
  item: Item;
  /** BM25. It compares only with the other hits of the same search. */
  score: number;
  /** How much of the query the item holds, from 0 to 1, where rare words count for more. */
  share: number;
  matched: Term[];
  /** It holds enough of the query to be an answer. */
  isNear: boolean;
}

export interface SearchOptions {
  /** The start of a word finds it too, as someone who is still typing expects. */
  prefix?: boolean;
  /** Where the index is a shortlist of a larger collection: the size of that, and how many there hold a term. */
  among?: { size: number; holders(term: Term): number };
}

/** How an item holds a term. */
interface Found {
  score: number;
  /** 1 for the word itself, outside code. */
  strength: number;
  isInName: boolean;
}

const BOOSTS = { name: 2, keywords: 1.5, text: 1, code: 0.4 };
/** The share that makes an answer: of several words, of one in a name or a keyword, and of one elsewhere. */
const FLOOR = { several: 0.27, named: 0.36, lone: 0.45 };
/** Code holds all sorts of words by the way. */
const IN_CODE = 0.5;
/** Of the best answer's score, which lets a hit stand beside it. */
const BESIDE_BEST = 0.2;

/** Among a handful of items every word would look common, and one that none holds would outweigh all the others. */
const FEWEST_ITEMS = 100;

const inverseFrequency = (holders: number, size: number): number =>
  Math.log(1 + (size - holders + 0.5) / (holders + 0.5));

/** What a word weighs that so many items hold. */
export const rarity = (holders: number, size: number): number =>
  inverseFrequency(Math.min(holders, size), Math.max(size, FEWEST_ITEMS));

/** The hits that are near, and those that are not far behind the best of them. */
export function nearOnes<Item>(hits: readonly Hit<Item>[]): Item[] {
  const best = hits.find(({ isNear }) => isNear)?.score ?? Infinity;
  return hits.flatMap(({ item, isNear, score }) => (isNear || score >= best * BESIDE_BEST ? [item] : []));
}

/** The one search by words. It uses nothing of Node's, so the dashboard runs it too. */
export class SearchIndex<Item> {
  private readonly fieldsOf: (item: Item) => Fields;
  private readonly ids = new Map<Item, number>();
  private readonly items = new Map<number, Item>();
  private readonly index = new MiniSearch({
    fields: Object.keys(BOOSTS),
    tokenize: stemsIn,
    processTerm: (stem) => stem,
    searchOptions: {
      tokenize: (stems) => stems.split(' '),
      combineWith: 'AND',
      bm25: { k: 1, b: 0.5, d: 0.5 },
    },
    autoVacuum: false,
  });
  private nextId = 0;

  constructor(items: readonly Item[], fieldsOf: (item: Item) => Fields) {
    this.fieldsOf = fieldsOf;
    this.update(items);
  }

  /** Makes these the items. Only those that are new objects are read, so an item must never change. */
  update(items: readonly Item[]): this {
    const kept = new Set(items);
    for (const [item, id] of this.ids) {
      if (kept.has(item)) continue;
      this.index.remove({ id, ...this.fieldsOf(item) });
      this.ids.delete(item);
      this.items.delete(id);
    }
    for (const item of kept) {
      if (this.ids.has(item)) continue;
      const id = this.nextId++;
      this.index.add({ id, ...this.fieldsOf(item) });
      this.ids.set(item, id);
      this.items.set(id, item);
    }
    return this;
  }

  /** The items that are near the query, best first. There may be none. */
  search(query: string, options?: SearchOptions): Item[] {
    return nearOnes(this.rank(termsOf(query), options));
  }

  /** Every item that holds any of the terms, best first. */
  rank(terms: readonly Term[], { prefix = false, among }: SearchOptions = {}): Hit<Item>[] {
    const hits = new Map<number, { score: number; held: number; matched: Term[]; isNamed: boolean }>();
    const weights = terms.map((term) => {
      const known = among && rarity(among.holders(term), among.size);
      const exact = this.find(term.spellings, prefix, known);
      const found = exact.size > 0 ? exact : this.find(slipsOf(term.word), false, known);
      const weight = known ?? rarity(found.size, this.ids.size);
      for (const [id, { score, strength, isInName }] of found) {
        const hit = hits.get(id) ?? { score: 0, held: 0, matched: [], isNamed: false };
        hits.set(id, hit);
        hit.score += score;
        hit.held += weight * strength;
        hit.matched.push(term);
        hit.isNamed ||= isInName;
      }
      return weight;
    });
    const whole = sumBy(weights, (weight) => weight);
    const ranked = [...hits].map(([id, { score, held, matched, isNamed }]): Hit<Item> => {
      const share = held / whole;
      const isNear = share >= (matched.length > 1 ? FLOOR.several : FLOOR[isNamed ? 'named' : 'lone']);
      return { item: this.items.get(id) as Item, score: score * Math.sqrt(share), share, matched, isNear };
    });
    return ranked.sort((a, b) => b.score - a.score);
  }

  /** For each item that holds a spelling, the best that one does there. */
  private find(spellings: readonly Spelling[], prefix: boolean, knownRarity?: number): Map<number, Found> {
    const found = new Map<number, Found>();
    for (const { stems, weight } of spellings) {
      for (const [id, { score, fields }] of this.inFields(stems, prefix && weight === 1, knownRarity)) {
        if (weight * score <= (found.get(id)?.score ?? 0)) continue;
        const strength = fields.every((field) => field === 'code') ? weight * IN_CODE : weight;
        found.set(id, {
          score: weight * score,
          strength,
          isInName: fields.includes('name') || fields.includes('keywords'),
        });
      }
    }
    return found;
  }

  /** How strongly each item holds the stems. MiniSearch's rarity is replaced, since it knows only this index. */
  private inFields(
    stems: readonly string[],
    prefix: boolean,
    knownRarity?: number,
  ): Map<number, { score: number; fields: string[] }> {
    const found = new Map<number, { score: number; fields: string[] }>();
    for (const [field, boost] of Object.entries(BOOSTS)) {
      const results = this.index.search(stems.join(' '), {
        fields: [field],
        prefix: (stem) => prefix && stem.length > 2,
      });
      const weight = boost * (knownRarity ?? rarity(results.length, this.ids.size));
      // It also adds up the stems of a phrase, and multiplies by their number.
      const scale = weight / inverseFrequency(results.length, this.ids.size) / stems.length ** 2;
      for (const { id, score } of results) {
        const { score: before, fields } = found.get(id) ?? { score: 0, fields: [] };
        found.set(id, { score: before + score * scale, fields: [...fields, field] });
      }
    }
    return found;
  }
}
