import * as z from 'zod';
import { loadGuide } from '../../features/practices/guide.ts';
import { topicReads } from '../../features/practices/usage.ts';
import { loadVotes } from '../../features/practices/votes.ts';
import { defineTool } from '../tool.ts';

export const practiceUsage = defineTool({
  name: 'practice_usage',
  title: 'Most used practices',
  description: "List practices by how often they were read in this project on this machine, with the team's votes.",
  input: {},
  output: { topics: z.array(z.object({ topic: z.string(), reads: z.int(), votes: z.int() })) },
  paged: 'topics',
  async run(_args, call) {
    const reads = await topicReads(call.workspace.root, (await loadGuide(call.workspace, call)).topics);
    const votes = loadVotes(call.workspace);
    const topics = [...new Set([...reads.keys(), ...votes.keys()])].map((topic) => ({
      topic,
      reads: reads.get(topic) ?? 0,
      votes: votes.get(topic) ?? 0,
    }));
    return { topics: topics.sort((a, b) => b.reads - a.reads || b.votes - a.votes) };
  },
});
