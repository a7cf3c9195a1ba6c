import * as z from 'zod';
import { codeBlock } from '../../core/strings.ts';
import type { Guide } from './guide.ts';
import { similarTopics } from './search.ts';
import { type Example, flatten, normalName, type Topic, titleFromName, topicId } from './topic.ts';

export const exampleSchema = z.object({
  topic: z.string(),
  name: z.string(),
  context: z.string(),
  explanation: z.string(),
  code: z.string(),
});
export type ExplainedExample = z.output<typeof exampleSchema>;

const VERDICTS = new Map([
  ['bad', 'What to avoid'],
  ['good', 'What to do'],
]);

function explain(topic: Topic, { name, code }: Example): ExplainedExample {
  return {
    topic: topicId(topic),
    name,
    context: `${VERDICTS.get(name) ?? titleFromName(name)}: ${topic.title}`,
    explanation: topic.description,
    code: codeBlock(code, topic.language),
  };
}

/** Every topic of that name, or else those with the name among their words, as "async" finds `async_await`. */
export function topicsCalled(guide: Guide, name: string): Topic[] {
  const found = guide.findTopic(name);
  const wanted = normalName(name);
  const namesakes = guide.topics.filter((topic) => topic === found || normalName(topic.name) === wanted);
  return found ? namesakes : guide.topics.filter((topic) => `_${normalName(topic.name)}`.includes(`_${wanted}`));
}

/** The examples of the topics and their subtopics or, if there is none, topics that have some. */
export function examplesOf(
  guide: Guide,
  topics: readonly Topic[],
  name: string,
): { examples: ExplainedExample[]; suggestions: string[] } {
  const examples = [...new Set(flatten(topics))].flatMap((topic) =>
    topic.examples.map((example) => explain(topic, example)),
  );
  if (examples.length > 0) return { examples, suggestions: [] };
  const hasExamples = (topic: Topic): boolean => topic.examples.length > 0;
  const related = topics
    .flatMap((topic) => guide.relatedTo(topic))
    .filter(hasExamples)
    .map(({ path }) => path);
  return {
    examples,
    suggestions: [...new Set([...related, ...similarTopics(guide.topics.filter(hasExamples), name)])].slice(0, 5),
  };
}
