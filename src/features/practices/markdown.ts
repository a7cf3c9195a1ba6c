import { codeBlock } from '../../core/strings.ts';
import { practiceUri } from './built-in.ts';
import type { Guide } from './guide.ts';
import { type Topic, titleFromName, topicId } from './topic.ts';

function heading(level: number, text: string): string {
  return `${'#'.repeat(Math.min(level, 6))} ${text.replace(/\s+/g, ' ')}`;
}

export function topicMarkdown(topic: Topic, guide: Guide, level = 1): string {
  const related = topic.related
    .flatMap((name) => guide.findTopic(name) ?? [])
    .map((other) => practiceUri(topicId(other)));
  return [
    heading(level, topic.title),
    `Topic: ${topicId(topic)}`,
    topic.description,
    ...topic.examples.flatMap(({ name, code }) => [`**${titleFromName(name)}**`, codeBlock(code, topic.language)]),
    topic.tradeOffs && `**Trade-offs.** ${topic.tradeOffs}`,
    [...topic.links, ...related].map((link) => `- ${link}`).join('\n'),
    ...topic.subtopics.map((subtopic) => topicMarkdown(subtopic, guide, level + 1)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function guideMarkdown(guide: Guide): string {
  const sections = guide.categories.flatMap(({ name, description, topics }) => [
    heading(2, name),
    description,
    ...topics.map((topic) => topicMarkdown(topic, guide, 3)),
  ]);
  return [heading(1, 'Best practices'), ...sections].join('\n\n');
}
