import * as z from 'zod';
import { findingSchema } from '../../core/finding.ts';
import { loadGuide } from '../../features/practices/guide.ts';
import { topicId } from '../../features/practices/topic.ts';
import { countTopicRead } from '../../features/practices/usage.ts';
import { tutorialFor } from '../../features/review/pasted/tutorial.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

export const getTutorial = defineTool({
  name: 'get_tutorial',
  title: 'Learn a practice',
  description: 'Teach a practice step by step, with an exercise that review_code checks.',
  input: {
    topic: nonBlank,
    category: z.string().optional(),
    solution: nonBlank.optional().describe('An answer to the exercise, to check.'),
  },
  output: {
    topic: z.string(),
    title: z.string(),
    steps: z.array(z.object({ title: z.string(), text: z.string(), code: z.string().optional() })),
    exercise: z
      .object({ task: z.string(), code: z.string(), language: z.string(), rules: z.array(z.string()) })
      .optional(),
    check: z.object({ passed: z.boolean(), violations: z.array(findingSchema) }).optional(),
    links: z.array(z.string()),
  },
  async run(args, call) {
    const topic = (await loadGuide(call.workspace, call)).topic(args.topic, args.category);
    countTopicRead(call.workspace.root, topic);
    return {
      topic: topicId(topic),
      title: topic.title,
      links: topic.links,
      ...(await tutorialFor(call.workspace, topic, args.solution, call)),
    };
  },
});
