import { readdirSync } from 'node:fs';
import { memoize } from 'es-toolkit';
import * as z from 'zod';
import { lazy } from '../../core/async.ts';
import { packagePath, readDataTable } from '../../core/package.ts';
import { uriPart } from '../../core/strings.ts';
import type { Category, Topic } from './topic.ts';
import { readTopicFile } from './topic-file.ts';

const categorySchema = z.object({
  name: z.string(),
  uri: z.string().optional(),
  language: z.string(),
  description: z.string(),
});

export const builtInCategories = lazy((): z.infer<typeof categorySchema>[] =>
  z.array(categorySchema).parse(readDataTable('practices/categories.yaml')),
);

/** One built-in topic by `category/topic`. A review reads only the few files that its findings cite. */
export const builtInTopic = memoize((id: string): Topic => {
  const [category = '', name = ''] = id.split('/');
  const language = builtInCategories().find((candidate) => candidate.name === category)?.language ?? '';
  const path = `practices/${id}.yaml`;
  return readTopicFile({ file: path, value: readDataTable(path), lineOf: () => 1 }, { category, name, language });
});

export const builtInGuide = lazy((): (Category & { language: string })[] =>
  builtInCategories().map(({ name, description, language }) => ({
    name,
    description,
    language,
    topics: readdirSync(packagePath('data', 'practices', name))
      .filter((file) => file.endsWith('.yaml'))
      .sort()
      .map((file) => builtInTopic(`${name}/${file.slice(0, -'.yaml'.length)}`)),
  })),
);

/** The URI at which a topic, given as `category/topic`, can be read. */
export function practiceUri(id: string): string {
  const [category = '', ...path] = id.split('/');
  const host = builtInCategories().find(({ name }) => name === category)?.uri ?? category;
  return `bestpractices://${[host, ...path].map(uriPart).join('/')}`;
}
