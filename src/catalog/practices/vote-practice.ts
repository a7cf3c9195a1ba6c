import * as z from 'zod';
import { loadGuide } from '../../features/practices/guide.ts';
import { topicId } from '../../features/practices/topic.ts';
import { castVote, defaultVoter, loadVotes, voteSchema } from '../../features/practices/votes.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

export const votePractice = defineTool({
  name: 'vote_practice',
  title: 'Vote on a practice',
  description:
    "Vote a practice up or down, which moves it in the team's search results. Each voter has one vote for each topic.",
  input: {
    topic: nonBlank,
    category: z.string().optional(),
    vote: voteSchema.default('up'),
    voter: nonBlank.max(100).optional().describe("Default: git's user.name."),
  },
  output: { topic: z.string(), voter: z.string(), votes: z.int().describe('Up votes less down votes.') },
  effects: ['write'],
  async run(args, call) {
    const { workspace } = call;
    const topic = topicId((await loadGuide(workspace, call)).topic(args.topic, args.category));
    const voter = args.voter ?? (await defaultVoter(workspace));
    await castVote(workspace, topic, voter, args.vote);
    return { topic, voter, votes: loadVotes(workspace).get(topic) ?? 0 };
  },
});
