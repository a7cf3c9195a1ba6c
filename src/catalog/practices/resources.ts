import type { Workspace } from '../../core/workspace/workspace.ts';
import { builtInGuide, practiceUri } from '../../features/practices/built-in.ts';
import { citedTopic, Guide, loadGuide } from '../../features/practices/guide.ts';
import { guideMarkdown, topicMarkdown } from '../../features/practices/markdown.ts';
import { TEAM_FOLDER } from '../../features/practices/project-files.ts';
import { keywordsOf } from '../../features/practices/related.ts';
import { type Topic, topicId } from '../../features/practices/topic.ts';
import type { Resource } from '../resource.ts';

export const wholeGuide: Resource = {
  uri: 'bestpractices://all',
  name: 'Best practices',
  description: "The whole guide, with the team's own practices.",
  mimeType: 'text/markdown',
  whole: true,
  sources: ['guide'],
  read: async (_variables, call) => guideMarkdown(await loadGuide(call.workspace, call)),
};

const uriOf = (topic: Topic): string => practiceUri(topicId(topic));

function entryOf(topic: Topic, guide: Guide, workspace: Workspace): object {
  const { category, title, description, language, examples, tradeOffs, links, file } = topic;
  const related = [...topic.related.flatMap((name) => guide.findTopic(name) ?? []), ...topic.subtopics].map(uriOf);
  const page = file?.startsWith(TEAM_FOLDER) && /\.md$/i.test(file) ? workspace.read(file).text : undefined;
  const names = { id: topicId(topic), uri: uriOf(topic), category, title, keywords: keywordsOf(topic) };
  return { ...names, description, language, examples, tradeOffs, links, related, file, page };
}

export const topicList: Resource = {
  uri: 'bestpractices://topics',
  name: 'Practices as data',
  description: 'Every topic of the guide, with its category, examples and links.',
  sources: ['guide'],
  list: 'topics',
  async read(_variables, call) {
    const guide = await loadGuide(call.workspace, call);
    return { topics: guide.topics.map((topic) => entryOf(topic, guide, call.workspace)) };
  },
};

export const replacedTopics: Resource = {
  uri: 'bestpractices://replaced',
  name: 'Replaced practices',
  description: "The built-in topics that a project's own guide replaces. Findings still cite them.",
  sources: ['guide'],
  list: 'topics',
  async read(_variables, call) {
    const inForce = new Set((await loadGuide(call.workspace, call)).topics.map(uriOf));
    const builtIn = new Guide(builtInGuide());
    const replaced = builtIn.topics.filter((topic) => !inForce.has(uriOf(topic)));
    return { topics: replaced.map((topic) => entryOf(topic, builtIn, call.workspace)) };
  },
};

export const oneTopic: Resource = {
  uri: 'bestpractices://{category}/{topic}',
  name: 'Practice',
  description: 'One topic of the guide. `general` and `fastapi` are short for `general_coding` and `fastapi_specific`.',
  mimeType: 'text/markdown',
  sources: ['guide'],
  listedFrom: ['guide'],
  async read({ category = '', topic = '' }, call) {
    const guide = await loadGuide(call.workspace, call);
    return topicMarkdown(citedTopic(guide, category, topic), guide);
  },
  async canonical({ category = '', topic = '' }, call) {
    return practiceUri(topicId(citedTopic(await loadGuide(call.workspace, call), category, topic)));
  },
  async instances(call) {
    const { topics } = await loadGuide(call.workspace, call);
    return topics.map((topic) => ({ uri: practiceUri(topicId(topic)), name: topic.title }));
  },
};
