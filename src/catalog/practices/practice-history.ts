import * as z from 'zod';
import { loadGuide } from '../../features/practices/guide.ts';
import { topicId } from '../../features/practices/topic.ts';
import { topicChangeSchema, topicHistory } from '../../features/practices/topic-changes.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

export const practiceHistory = defineTool({
  name: 'practice_history',
  title: 'History of a practice',
  description: "List the git commits that changed one of the team's practices: who, when, and which parts.",
  input: { topic: nonBlank, category: z.string().optional() },
  output: {
    topic: z.string(),
    file: z.string().optional(),
    changes: z.array(topicChangeSchema),
  },
  paged: 'changes',
  async run(args, call) {
    const topic = (await loadGuide(call.workspace, call)).topic(args.topic, args.category);
    const changes = await topicHistory(call.workspace.root, topic, call);
    if (changes.length === 0) {
      call.warn(
        topic.file
          ? `No commit of this project holds ${topic.file} yet.`
          : 'This topic is built in, so it has no history in this project.',
      );
    }
    return { topic: topicId(topic), file: topic.file, changes };
  },
});
