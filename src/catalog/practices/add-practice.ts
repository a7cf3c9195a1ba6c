import { stringify } from 'yaml';
import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import { practiceUri } from '../../features/practices/built-in.ts';
import { loadGuide } from '../../features/practices/guide.ts';
import { TEAM_CATEGORY, TEAM_FOLDER } from '../../features/practices/project-files.ts';
import { normalName } from '../../features/practices/topic.ts';
import { TOPIC_FORMAT_VERSION, type TopicFile } from '../../features/practices/topic-file.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

const name = z.string().regex(/^[A-Za-z0-9][\w -]{0,79}$/, 'expected letters, digits, spaces, "_" or "-"');

export const addPractice = defineTool({
  name: 'add_practice',
  title: 'Add a team practice',
  description: "Add one of the team's own practices or coding standards to the guide, as a file in .bylaw/practices/.",
  input: {
    topic: name,
    description: nonBlank.describe('What to do, and why.'),
    category: name.default(TEAM_CATEGORY),
    title: z.string().optional(),
    language: z
      .string()
      .regex(/^[\w+#-]+$/)
      .optional()
      .describe('Of the examples. Default: python.'),
    bad: z.string().optional().describe('Code that breaks the practice.'),
    good: z.string().optional().describe('Code that follows it.'),
    tradeOffs: z.string().optional(),
    links: z.array(z.string()).optional(),
    replace: z.boolean().default(false).describe('Replace a topic of this name.'),
  },
  unlisted: { examples: z.record(z.string(), z.string()).optional() },
  aliases: { trade_offs: 'tradeOffs' },
  output: { path: z.string(), uri: z.string() },
  effects: ['write'],
  async run(args, call) {
    const guide = await loadGuide(call.workspace, call);
    const topic = normalName(args.topic);
    const category = guide.categoriesNamed(args.category)[0]?.name ?? normalName(args.category);
    const path = `${TEAM_FOLDER}/${category}/${topic}.yaml`;
    const { title, language, description, bad, good, examples, tradeOffs, links } = args;
    const fields: TopicFile = {
      version: TOPIC_FORMAT_VERSION,
      title,
      language,
      description,
      bad,
      good,
      examples,
      trade_offs: tradeOffs,
      links,
    };

    await call.workspace.update(path, (current) => {
      if (args.replace || !(current || guide.findTopic(topic, category))) return stringify(fields);
      throw new BylawError('conflict', `${category} already has a topic ${topic}.`, [
        'Choose another name, or pass replace: true.',
      ]);
    });
    return { path, uri: practiceUri(`${category}/${topic}`) };
  },
});
