import * as z from 'zod';
import { loadExperts } from '../../features/experts/expert.ts';
import { defineTool } from '../tool.ts';

export const listExperts = defineTool({
  name: 'list_experts',
  title: 'List experts',
  description: "List the built-in experts and the team's own, with the focus of each and the measures that it weighs.",
  input: {},
  output: {
    experts: z.array(
      z.object({
        name: z.string(),
        title: z.string(),
        focus: z.string(),
        measures: z.array(z.object({ rule: z.string(), name: z.string(), limit: z.number(), weight: z.number() })),
        file: z.string().optional(),
      }),
    ),
  },
  paged: 'experts',
  async run(_args, call) {
    const experts = await loadExperts(call.workspace, call);
    return {
      experts: experts.map(({ principles: _, ...expert }) => ({
        ...expert,
        measures: Object.entries(expert.measures).map(([rule, { name, limit, weight }]) => ({
          rule,
          name,
          limit,
          weight,
        })),
      })),
    };
  },
});
