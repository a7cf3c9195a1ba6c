import { codeBlock } from '../../core/strings.ts';
import { practiceUri } from '../../features/practices/built-in.ts';
import { topicsCalled } from '../../features/practices/examples.ts';
import { loadGuide } from '../../features/practices/guide.ts';
import { topicMarkdown } from '../../features/practices/markdown.ts';
import { similarTopics } from '../../features/practices/search.ts';
import { topicId } from '../../features/practices/topic.ts';
import { focusAreas, suggestImprovements } from '../../features/review/pasted/improvements.ts';
import { reviewPasted } from '../../features/review/pasted/review-pasted.ts';
import type { Call } from '../call.ts';
import type { Prompt } from '../prompt.ts';

const MOST_ITEMS = 30;
const codeArgument = { name: 'code', description: 'The code. Without it, the assistant asks for it.' };

function firstOf(items: readonly string[], separator = '\n'): string {
  const rest = items.length > MOST_ITEMS ? [`(and ${items.length - MOST_ITEMS} more)`] : [];
  return [...items.slice(0, MOST_ITEMS), ...rest].join(separator);
}

async function reviewData(code: string | undefined, category: string, call: Call): Promise<Record<string, string>> {
  const guide = await loadGuide(call.workspace, call);
  const topics = guide.topics.filter(
    (topic) => topic.category === category || (topic.file && topic.language === 'python'),
  );
  const practices = topics.map((topic) => `- ${topic.title} (${practiceUri(topicId(topic))})`).join('\n');
  if (!code) return { practices };
  const { findings } = await reviewPasted(call.workspace, { code, language: 'python' }, call);
  const lines = findings.map(
    ({ line, severity, issue, recommendation }) => `- Line ${line}, ${severity}: ${issue} ${recommendation}`,
  );
  return { practices, code: codeBlock(code, 'python'), findings: firstOf(lines) || 'Nothing.' };
}

export const reviewPythonCode: Prompt = {
  name: 'review_python_code',
  title: 'Review Python code',
  description: "Review Python code against the guide, starting from Bylaw's own findings.",
  listed: true,
  arguments: [codeArgument],
  fill: ({ code }, call) => reviewData(code, 'general_coding', call),
};

export const reviewFastapiEndpoint: Prompt = {
  name: 'review_fastapi_endpoint',
  title: 'Review a FastAPI endpoint',
  description: "Review FastAPI routes against the guide, starting from Bylaw's own findings.",
  listed: true,
  arguments: [codeArgument],
  fill: ({ code }, call) => reviewData(code, 'fastapi_specific', call),
};

export const suggestCodeImprovements: Prompt = {
  name: 'suggest_code_improvements',
  title: 'Suggest improvements',
  description: 'Get the changes that would improve a piece of code most, in order.',
  listed: true,
  arguments: [codeArgument, { name: 'focus_area', description: 'One concern, such as security.', values: focusAreas }],
  async fill({ code, focus_area: focus = '' }, call): Promise<Record<string, string>> {
    if (!code) return { focus };
    const { improvements } = await suggestImprovements(call.workspace, { code }, focus, call);
    const items = improvements.map(({ line, priority, description, before, after, trade_offs }) =>
      [
        `Line ${line}, ${priority}: ${description}`,
        'Before:',
        codeBlock(before),
        'After:',
        codeBlock(after),
        `Trade-offs: ${trade_offs}`,
      ].join('\n'),
    );
    return { focus, code: codeBlock(code), improvements: firstOf(items, '\n\n') || 'Nothing.' };
  },
};

export const showExamples: Prompt = {
  name: 'show_examples',
  title: 'Show examples',
  description: 'Walk through the bad and good examples of a topic of the guide.',
  listed: true,
  arguments: [
    {
      name: 'topic',
      description: 'A topic of the guide. Without it, the assistant offers a choice.',
      values: async (call) => (await loadGuide(call.workspace, call)).topics.map(({ path }) => path),
    },
  ],
  async fill({ topic }, call) {
    const guide = await loadGuide(call.workspace, call);
    const found = topic ? topicsCalled(guide, topic) : [];
    const choices = topic ? similarTopics(guide.topics, topic) : guide.topics.map(({ path }) => path);
    return {
      topic: topic ?? '',
      practice: firstOf(
        found.map((one) => topicMarkdown(one, guide)),
        '\n\n',
      ),
      choices: choices.join(', '),
    };
  },
};
