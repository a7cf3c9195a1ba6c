import { type Control, perObject } from '../../core/async.ts';
import { type Fields, type Hit, SearchIndex } from '../../core/search/index.ts';
import { type Corpus, likenessTo, MOST_RELATED, MOST_TEXTS, nearest } from '../../core/search/meaning.ts';
import { termsOf } from '../../core/search/terms.ts';
import type { Graph } from './graph.ts';
import { isLesson } from './lessons.ts';
import { byAge, type Node } from './node.ts';
import type { Entity } from './records.ts';
import { shortlist } from './shortlist.ts';

/** An index of more would take seconds to build and too much memory, so each search ranks a shortlist. */
const MOST_INDEXED = 5000;
/** Of one entity. Exact search reads the rest. */
const LONGEST_TEXT = 20_000;
const MOST_RECENT = 20;

const fieldsOf = ({ name, entityType, observations }: Entity): Fields => ({
  name,
  text: [entityType, ...observations].join('\n').slice(0, LONGEST_TEXT),
});

const indexOf = perObject((_graph: Graph) => new SearchIndex<Entity>([], fieldsOf));

/** The lessons that hold any word of a query, best first. */
export function rankLessons(graph: Graph, query: string): Hit<Entity>[] {
  const terms = termsOf(query);
  if (graph.size <= MOST_INDEXED) return indexOf(graph).update(graph.entities().filter(isLesson)).rank(terms);
  const { entities, among } = shortlist(graph, terms);
  return new SearchIndex(entities.filter(isLesson), fieldsOf).rank(terms, { among });
}

export function lessonCorpus(lessons: readonly Entity[], root: string): Corpus {
  return { root, texts: lessons.map(({ name, observations }) => `${name}. ${observations.join(' ')}`) };
}

function recentLessons(graph: Graph): string[] {
  const latest: Node[] = [];
  graph.search([], (node) => latest.push(node), MOST_RECENT * 50);
  const lessons = latest.filter(({ entity }) => entity && isLesson(entity)).sort((a, b) => byAge(b, a));
  return lessons.slice(0, MOST_RECENT).map(({ name }) => name);
}

export interface Related {
  related: Entity[];
  /** The names of the newest lessons, when there is nothing else to show. */
  recent?: string[];
  notice?: string;
}

/** The lessons nearest to a query beside its exact matches, unless those are enough. */
export async function relatedLessons(
  graph: Graph,
  query: string,
  matches: readonly Entity[],
  { root, most = MOST_RELATED, ...control }: Control & { root: string; most?: number },
): Promise<Related> {
  if (matches.length >= most || query.trim() === '') return { related: [] };
  // The graph may change while the model runs, so the words are ranked first.
  const hits = rankLessons(graph, query);
  const lessons = graph.size <= MOST_TEXTS ? graph.entities().filter(isLesson) : undefined;
  const { cosines, notice } = await likenessTo(query, () => lessons && lessonCorpus(lessons, root), control);
  const related = nearest(hits, lessons ?? [], cosines)
    .filter((entity) => !matches.includes(entity))
    .slice(0, most);
  return { related, notice, ...(matches.length + related.length === 0 && { recent: recentLessons(graph) }) };
}
