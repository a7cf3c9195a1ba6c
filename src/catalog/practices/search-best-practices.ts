import * as z from 'zod';
import { loadGuide } from '../../features/practices/guide.ts';
import { searchGuide, similarTopics } from '../../features/practices/search.ts';
import { loadVotes } from '../../features/practices/votes.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';
import { topicShape, viewOf } from './topic-view.ts';

export const searchBestPractices = defineTool({
  name: 'search_best_practices',
  title: 'Search best practices',
  description: "Search the guide and the team's own practices for topics that hold every word of the keyword.",
  listed: true,
  input: { keyword: nonBlank.max(1000) },
  aliases: { query: 'keyword' },
  output: {
    matches: z.array(z.object({ category: z.string(), topic: z.string(), ...topicShape })),
    count: z.int(),
    suggestions: z.array(z.string()).describe('Similar topics, when nothing matches.'),
  },
  paged: 'matches',
  async run({ keyword }, call) {
    const guide = await loadGuide(call.workspace, call);
    const found = searchGuide(guide, keyword, loadVotes(call.workspace));
    return {
      matches: found.map((topic) => ({ category: topic.category, topic: topic.path, ...viewOf(topic, guide) })),
      count: found.length,
      suggestions: found.length > 0 ? [] : similarTopics(guide.topics, keyword),
    };
  },
});
