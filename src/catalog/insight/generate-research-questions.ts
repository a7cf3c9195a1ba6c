import * as z from 'zod';
import { holds, stemsIn } from '../../core/search/terms.ts';
import { questionSchema, researchQuestions } from '../../features/research/questions.ts';
import { termsOfQuestion } from '../../features/research/terms.ts';
import { adrDirectory } from '../decisions/arguments.ts';
import { defineTool } from '../tool.ts';

export const generateResearchQuestions = defineTool({
  name: 'generate_research_questions',
  title: 'Find the open questions',
  description:
    'List the questions that evidence in the project raises: violated, conflicting or stale decisions, rules that no longer check, two libraries for one job, and open questions in research notes.',
  input: { topic: z.string().max(500).optional().describe('Only questions that hold one of these words.') },
  unlisted: { adrDirectory, researchContext: z.looseObject({ topic: z.string().max(500).optional() }).optional() },
  ignored: ['analysisType', 'problems', 'knowledgeGraph', 'relevantKnowledge', 'researchQuestions', 'currentProgress'],
  paths: ['adrDirectory'],
  output: { questions: z.array(questionSchema) },
  paged: 'questions',
  async run({ researchContext, topic = researchContext?.topic, adrDirectory: directory }, call) {
    const questions = await researchQuestions(call.workspace, { ...call, directory });
    const terms = termsOfQuestion(topic ?? '');
    if (terms.length === 0) return { questions };
    const onTopic = questions.filter(({ question, evidence }) => {
      const stems = new Set(stemsIn([question, ...evidence.map(({ message }) => message)].join('\n')));
      return terms.some((term) => holds(stems, term));
    });
    if (onTopic.length < questions.length)
      call.warn(`Left out as off the topic: ${questions.length - onTopic.length}.`);
    return { questions: onTopic };
  },
});
