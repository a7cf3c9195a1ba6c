import { practiceUri } from '../../features/practices/built-in.ts';
import { citedTopic, loadGuide } from '../../features/practices/guide.ts';
import { guideMarkdown, topicMarkdown } from '../../features/practices/markdown.ts';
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

export const topicList: Resource = {
  uri: 'bestpractices://topics',
  name: 'Practices as data',
  description: 'Every topic of the guide, with its category, examples and links.',
  sources: ['guide'],
  list: 'topics',
  async read(_variables, call) {
    const guide = await loadGuide(call.workspace, call);
    const uriOf = (topic: Topic): string => practiceUri(topicId(topic));
    const topics = guide.topics.map((topic) => {
      const { category, title, description, language, examples, tradeOffs, links, file } = topic;
      const related = [...topic.related.flatMap((name) => guide.findTopic(name) ?? []), ...topic.subtopics].map(uriOf);
      const names = { id: topicId(topic), uri: uriOf(topic), category, title };
      return {
        ...names,
        keywords: keywordsOf(topic),
        description,
        language,
        examples,
        tradeOffs,
        links,
        related,
        file,
      };
    });
    return { topics };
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
