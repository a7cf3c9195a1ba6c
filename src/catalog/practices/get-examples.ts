import * as z from 'zod';
import { exampleSchema, examplesOf, topicsCalled } from '../../features/practices/examples.ts';
import { loadGuide } from '../../features/practices/guide.ts';
import { countTopicRead } from '../../features/practices/usage.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

export const getExamples = defineTool({
  name: 'get_examples',
  title: 'Get examples',
  description: 'Get the bad and good code examples of a topic of the guide, with their explanation.',
  listed: true,
  input: { topic: nonBlank.max(1000) },
  output: {
    topic: z.string(),
    examples: z.array(exampleSchema),
    suggestions: z.array(z.string()).describe('Related topics that have examples, when this one has none.'),
  },
  paged: 'examples',
  async run({ topic }, call) {
    const guide = await loadGuide(call.workspace, call);
    const topics = topicsCalled(guide, topic);
    for (const found of topics) countTopicRead(call.workspace.root, found);
    return { topic, ...examplesOf(guide, topics, topic) };
  },
});
