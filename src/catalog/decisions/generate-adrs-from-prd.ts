import * as z from 'zod';
import { adrSchema, summarize } from '../../features/decisions/summary.ts';
import { draftFromPrd } from '../../features/planning/requirements/draft.ts';
import { taskIdOf, tasksFrom } from '../../features/planning/requirements/tasks.ts';
import { addMissingTasks } from '../../features/tasks/edit.ts';
import { defineTool } from '../tool.ts';

const passage = z.object({ line: z.int(), text: z.string() });
const records = z.array(adrSchema.extend({ requirements: z.array(passage) }));

export const generateAdrsFromPrd = defineTool({
  name: 'generate_adrs_from_prd',
  title: 'Draft decisions and tasks from requirements',
  description:
    'Account for every requirement of a product requirements document (PRD): write a proposed ADR with options and trade-offs for each architectural concern, and a task for each requirement. A rerun adds no duplicate.',
  input: {
    prdPath: z.string(),
    outputDirectory: z.string().optional(),
    generateTodos: z.boolean().default(true).describe('Add the tasks to TODO.md.'),
  },
  aliases: { adrDirectory: 'outputDirectory' },
  ignored: ['enhancedMode', 'promptOptimization', 'knowledgeEnhancement', 'prdType', 'conversationContext'],
  paths: ['prdPath', 'outputDirectory'],
  output: {
    requirements: z.array(
      passage.extend({
        adr: z.string().nullable().describe('The id of the first record that covers it.'),
        otherAdrs: z.array(z.string()).optional(),
        task: z.string().optional(),
      }),
    ),
    nonGoals: z.array(passage).describe('They get no record and no task.'),
    otherSections: z.array(z.string()).describe('The sections in which no requirement was found.'),
    adrs: records.describe('The records that were written.'),
    existing: records.describe('Records that had already drafted or settled a concern.'),
  },
  roomy: true,
  effects: ['write'],
  async run({ prdPath, outputDirectory, generateTodos }, call) {
    const { drafted, requirements, ...rest } = await draftFromPrd(call.workspace, prdPath, outputDirectory, call);
    if (generateTodos && requirements.length > 0)
      await addMissingTasks(call.workspace, tasksFrom(requirements, prdPath), { ...call, directory: outputDirectory });
    const list = (wanted: boolean): z.input<typeof records> =>
      drafted
        .filter(({ isNew }) => isNew === wanted)
        .map(({ adr, requirements: quotes }) => ({ ...summarize(adr), requirements: quotes }));
    return {
      ...rest,
      requirements: requirements.map(({ line, text, adrs: [first, ...others] }) => ({
        line,
        text,
        adr: first?.id ?? null,
        otherAdrs: others.length > 0 ? others.map(({ id }) => id) : undefined,
        task: generateTodos ? taskIdOf({ line, text }) : undefined,
      })),
      adrs: list(true),
      existing: list(false),
    };
  },
});
