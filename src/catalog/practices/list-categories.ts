import * as z from 'zod';
import { loadGuide } from '../../features/practices/guide.ts';
import { defineTool } from '../tool.ts';

export const listCategories = defineTool({
  name: 'list_categories',
  title: 'List categories of practices',
  description: 'List the categories of the guide, with the names of their topics.',
  listed: true,
  input: {},
  output: {
    categories: z.array(
      z.object({ name: z.string(), description: z.string(), topic_count: z.int(), topics: z.array(z.string()) }),
    ),
  },
  async run(_args, call) {
    const { categories } = await loadGuide(call.workspace, call);
    return {
      categories: categories.map(({ name, description, topics }) => ({
        name,
        description,
        topic_count: topics.length,
        topics: topics.map((topic) => topic.name),
      })),
    };
  },
});
