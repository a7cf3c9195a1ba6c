import type { Fields } from '../../core/search/index.ts';
import type { Topic } from './topic.ts';

type Findable = Pick<Topic, 'title' | 'keywords' | 'description' | 'tradeOffs' | 'language' | 'examples'>;

/** What a topic is found by, in the tools and in the dashboard. `id` is `category/topic`. */
export function topicFields(
  id: string,
  { title, keywords = [], description, tradeOffs, language, examples }: Findable,
): Fields {
  const [category, ...path] = id.split('/');
  return {
    name: `${path.join(' ').replaceAll('_', ' ')}: ${title}`,
    keywords: keywords.join(', '),
    text: `${description} ${tradeOffs} ${category} ${language}`,
    code: examples.map(({ code }) => code).join('\n'),
  };
}
