import * as z from 'zod';
import { wholeProject } from '../../features/compliance/bylaws.ts';
import { passageSchema, searchProject } from '../../features/research/search.ts';
import { summarize, summarySchema } from '../../features/research/summarize.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

export const performResearch = defineTool({
  name: 'perform_research',
  title: 'Research a question in the project',
  description:
    "Answer a question about how or why from the project's own code, docs, decisions, memory and commits: ranked passages, each with a citation. A model, if one is set, sums them up.",
  listed: true,
  input: { question: nonBlank.max(2000) },
  ignored: ['adrDirectory', 'confidenceThreshold', 'performWebSearch'],
  output: {
    summary: summarySchema.optional(),
    notFound: z.array(z.string()).describe('The words of the question that the project holds nowhere.'),
    passages: z.array(passageSchema),
    notice: z.string().optional(),
  },
  paged: 'passages',
  pageSize: 5,
  async run({ question }, call) {
    const scope = await wholeProject(call.workspace, call);
    const found = await searchProject(question, scope);
    return { ...found, summary: await summarize(question, found.passages, scope) };
  },
});
