import * as z from 'zod';
import { oneOrMany } from '../../core/config.ts';
import { conform, type Document, refuseNewerVersion } from '../../core/documents/document.ts';
import { type Topic, titleFromName } from './topic.ts';

export const TOPIC_FORMAT_VERSION = 1;

const topicFileSchema = z.strictObject({
  version: z.coerce.number().optional(),
  category: z.string().min(1).optional(),
  language: z
    .string()
    .regex(/^[\w+#-]+$/)
    .optional(),
  title: z.string().optional(),
  keywords: oneOrMany(z.coerce.string()).optional(),
  description: z.string().min(1),
  bad: z.string().optional(),
  good: z.string().optional(),
  examples: z.record(z.string(), z.string()).default({}),
  trade_offs: z.string().default(''),
  links: oneOrMany(z.string()).default([]),
  related: oneOrMany(z.string()).default([]),
});

export type TopicFile = z.input<typeof topicFileSchema>;

/** Reads a file that holds one topic: the format of the built-in guide, and of a team's own practices. */
export function readTopicFile(document: Document, defaults: Pick<Topic, 'category' | 'name' | 'language'>): Topic {
  refuseNewerVersion(document, TOPIC_FORMAT_VERSION);
  const fields = conform(
    document,
    topicFileSchema,
    'A practice has a description, and may have a title, keywords, bad and good examples, trade_offs and links.',
  );
  const examples = Object.entries({ bad: fields.bad, good: fields.good, ...fields.examples });
  return {
    category: fields.category ?? defaults.category,
    name: defaults.name,
    path: defaults.name,
    title: fields.title ?? titleFromName(defaults.name),
    keywords: fields.keywords,
    description: fields.description.trim(),
    language: fields.language ?? defaults.language,
    examples: examples.flatMap(([name, code]) => (code ? [{ name, code: code.trimEnd() }] : [])),
    tradeOffs: fields.trade_offs.trim(),
    links: fields.links,
    related: fields.related,
    subtopics: [],
  };
}
