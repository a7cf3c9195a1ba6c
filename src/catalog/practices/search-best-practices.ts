import * as z from 'zod';
import { loadGuide } from '../../features/practices/guide.ts';
import { relatedTopics } from '../../features/practices/related.ts';
import { searchGuide, similarTopics } from '../../features/practices/search.ts';
import type { Topic } from '../../features/practices/topic.ts';
import { loadVotes } from '../../features/practices/votes.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';
import { topicShape, viewOf } from './topic-view.ts';

const found = z.object({ category: z.string(), topic: z.string(), ...topicShape });

export const searchBestPractices = defineTool({
  name: 'search_best_practices',
  title: 'Search best practices',
  description: "Search the guide and the team's own practices by a keyword or a question.",
  listed: true,
  input: { keyword: nonBlank.max(1000) },
  aliases: { query: 'keyword' },
  output: {
    matches: z.array(found).describe('Those that hold every word.'),
    related: z.array(found).describe('The nearest others, beside fewer than five matches.'),
    notice: z.string().optional(),
    count: z.int(),
    suggestions: z.array(z.string()).describe('Similar topics, when nothing matches.'),
  },
  paged: 'matches',
  async run({ keyword }, call) {
    const guide = await loadGuide(call.workspace, call);
    const matches = searchGuide(guide, keyword, loadVotes(call.workspace));
    const { related, notice } = await relatedTopics(guide, keyword, matches, call);
    const show = (topic: Topic): z.output<typeof found> => ({
      category: topic.category,
      topic: topic.path,
      ...viewOf(topic, guide),
    });
    return {
      matches: matches.map(show),
      related: related.map(show),
      notice,
      count: matches.length,
      suggestions: matches.length > 0 ? [] : similarTopics(guide.topics, keyword),
    };
  },
});
