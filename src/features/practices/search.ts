import { sum } from 'es-toolkit';
import { termsOf } from '../../core/search/terms.ts';
import { isSlip, nearest } from '../../core/suggest.ts';
import type { Guide } from './guide.ts';
import { indexOfTopics } from './related.ts';
import { type Topic, topicId } from './topic.ts';
import type { VoteTotals } from './votes.ts';

/** One vote outweighs a word in the description, and two outweigh a word in the name. */
const WEIGHTS = { name: 5, title: 2, description: 2, example: 0.5, vote: 3 };

function wordsOf(keyword: string): string[] {
  return [...new Set(keyword.toLowerCase().split(/\s+/).filter(Boolean))];
}

/** A word that starts where a word of the text does counts in full: "sql" in "sqlite", less so in "mysql". */
function strength(text: string, word: string): number {
  const at = text.indexOf(word);
  if (at < 0) return 0;
  return /[a-z0-9]/.test(text[at - 1] ?? '') ? 0.4 : 1;
}

/** How well each word matches the topic. Zero means that it is in none of its name, description and examples. */
function wordScores(topic: Topic, words: readonly string[]): number[] {
  const [name, title, description] = [
    topic.path.toLowerCase(),
    topic.title.toLowerCase(),
    topic.description.toLowerCase(),
  ];
  const examples = topic.examples.map(({ code }) => code.toLowerCase()).join('\n');
  return words.map((word) => {
    const found =
      WEIGHTS.name * strength(name, word) +
      WEIGHTS.description * strength(description, word) +
      WEIGHTS.example * strength(examples, word);
    return found && found + WEIGHTS.title * strength(title, word);
  });
}

function ranked(scored: { topic: Topic; score: number }[]): Topic[] {
  return scored.sort((a, b) => b.score - a.score).map(({ topic }) => topic);
}

/** The topics that hold every word of the keyword, grouped by category. The best match leads, and leads its group. */
export function searchGuide(guide: Guide, keyword: string, votes: VoteTotals = new Map()): Topic[] {
  const words = wordsOf(keyword);
  const matches = ranked(
    guide.topics.flatMap((topic) => {
      const scores = wordScores(topic, words);
      return scores.includes(0)
        ? []
        : [{ topic, score: sum(scores) + WEIGHTS.vote * (votes.get(topicId(topic)) ?? 0) }];
    }),
  );
  const categories = [...new Set(matches.map(({ category }) => category))];
  return categories.flatMap((category) => matches.filter((topic) => topic.category === category));
}

/** Topics to offer when nothing matches: those that hold some of the words, then those with a similar name. */
export function similarTopics(topics: readonly Topic[], keyword: string, count = 5): string[] {
  const partial = indexOfTopics(topics)
    .rank(termsOf(keyword), { prefix: true })
    .map(({ item }) => item);
  const words = wordsOf(keyword.replace(/[_-]/g, ' ')).filter((word) => word.length > 2);
  const byName = nearest(
    keyword,
    topics.map(({ path }) => path),
    count,
  );
  const misspelt = topics.filter(({ path }) =>
    path.split(/[_/]/).some((part) => words.some((word) => isSlip(word, part))),
  );
  const byWord = [...partial, ...misspelt].slice(0, count - 2).map(({ path }) => path);
  return [...new Set([...byWord, ...byName])].slice(0, count);
}
