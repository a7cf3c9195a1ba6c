import { type Control, lazy } from '../../core/async.ts';
import { packagePath } from '../../core/package.ts';
import { SearchIndex } from '../../core/search/index.ts';
import { type Corpus, likenessTo, MOST_RELATED, nearest } from '../../core/search/meaning.ts';
import { termsOf } from '../../core/search/terms.ts';
import { groupBy } from '../../core/strings.ts';
import { CHECK_TABLES } from '../../languages/index.ts';
import { ruleTable } from '../../languages/rule-table.ts';
import { topicFields } from './fields.ts';
import type { Guide } from './guide.ts';
import { type Topic, topicId } from './topic.ts';

const rulesByTopic = lazy(() =>
  groupBy(
    CHECK_TABLES.flatMap((table) => [...ruleTable(table)]),
    ([, { practice }]) => practice,
  ),
);

/** A topic's own keywords, and the names and codes of the rules that cite it. */
export function keywordsOf(topic: Topic): string[] {
  const rules = rulesByTopic().get(topicId(topic)) ?? [];
  return [...(topic.keywords ?? []), ...rules.flatMap(([name, { codes }]) => [name, ...codes])];
}

const index = new SearchIndex<Topic>([], (topic) =>
  topicFields(topicId(topic), { ...topic, keywords: keywordsOf(topic) }),
);

export const indexOfTopics = (topics: readonly Topic[]): SearchIndex<Topic> => index.update(topics);

/** Most of a guide is the same in every project, so one cache serves them all. */
export function guideCorpus({ topics }: Guide): Corpus {
  const textOf = ({ title, keywords = [], description }: Topic): string =>
    `${title}. ${keywords.join(', ')}. ${description}`;
  return { root: packagePath(), texts: topics.map(textOf) };
}

/** The topics nearest to a query beside its exact matches, unless those are enough. */
export async function relatedTopics(
  guide: Guide,
  query: string,
  matches: readonly Topic[],
  control: Control,
): Promise<{ related: Topic[]; notice?: string }> {
  if (matches.length >= MOST_RELATED) return { related: [] };
  const { cosines, notice } = await likenessTo(query, () => guideCorpus(guide), control);
  const near = nearest(indexOfTopics(guide.topics).rank(termsOf(query)), guide.topics, cosines);
  return { related: near.filter((topic) => !matches.includes(topic)).slice(0, MOST_RELATED), notice };
}
