import type { Toolset } from '../catalog.ts';
import { askBob, askMartin, askNamedExpert } from './ask.ts';
import { checkAiExecutionStatus } from './check-ai-execution-status.ts';
import { listExperts } from './list-experts.ts';

export const experts: Toolset = {
  name: 'experts',
  description: 'Design reviews from measured facts, with the judgement of a model when there is one.',
  tools: [askMartin, askBob, askNamedExpert, listExperts, checkAiExecutionStatus],
};
