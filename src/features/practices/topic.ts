import { codeBlock } from '../../core/strings.ts';
import { LANGUAGES } from '../../languages/index.ts';

export interface Example {
  /** `bad`, `good`, or whatever a team's file calls it. */
  name: string;
  code: string;
}

export interface Topic {
  category: string;
  name: string;
  /** The names from the category down to this topic, joined by `/`. */
  path: string;
  title: string;
  /** Other words that people have for it. */
  keywords?: string[];
  description: string;
  language: string;
  examples: Example[];
  tradeOffs: string;
  links: string[];
  /** Other topics, as `category/topic` or just `topic`. */
  related: string[];
  subtopics: Topic[];
  /** The project's file that defines it. Built-in topics have none. */
  file?: string;
}

export interface Category {
  name: string;
  description: string;
  topics: Topic[];
}

export function topicId({ category, path }: Topic): string {
  return `${category}/${path}`;
}

/** The topics and all their subtopics, parents first. */
export function flatten(topics: readonly Topic[]): Topic[] {
  return topics.flatMap((topic) => [topic, ...flatten(topic.subtopics)]);
}

/** "Type Hints", "type-hints" and "type_hints" are one name. */
export function normalName(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, '_');
}

export function titleFromName(name: string): string {
  return name.replace(/[_-]+/g, ' ').replace(/^./, (first) => first.toUpperCase());
}

export function exampleNamed(topic: Topic, name: 'bad' | 'good'): string | undefined {
  return topic.examples.find((example) => example.name.toLowerCase().startsWith(name))?.code;
}

/** An example as a Markdown code block that says in a comment which example it is. */
export function labelledExample({ name, code }: Example, language: string): string {
  const marker = Object.hasOwn(LANGUAGES, language) && language !== 'python' ? '//' : '#';
  return codeBlock(`${marker} ${name.replace(/\s+/g, ' ')}\n${code}`, language);
}
