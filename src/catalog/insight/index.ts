import type { Toolset } from '../catalog.ts';
import { promptsOf } from '../prompts/table.ts';
import { analysisResources, analysisTools } from './analysis.ts';
import { cacheStatus, manageCache } from './cache.ts';
import { createResearchTemplate } from './create-research-template.ts';
import { generateResearchQuestions } from './generate-research-questions.ts';
import { incorporateResearch } from './incorporate-research.ts';
import { performResearch } from './perform-research.ts';
import { planningResources, planningTools } from './planning.ts';
import { requestActionConfirmation } from './request-action-confirmation.ts';
import { researchByTopic, researchFindings, researchIndex } from './research-resources.ts';
import { toolChainOrchestrator } from './tool-chain-orchestrator.ts';
import { usage } from './usage.ts';

export const insight: Toolset = {
  name: 'insight',
  description: 'Understand a project, and plan the work on it.',
  tools: [
    ...analysisTools,
    performResearch,
    generateResearchQuestions,
    createResearchTemplate,
    incorporateResearch,
    requestActionConfirmation,
    toolChainOrchestrator,
    manageCache,
    ...planningTools,
  ],
  resources: [
    ...analysisResources,
    ...planningResources,
    researchIndex,
    researchFindings,
    researchByTopic,
    cacheStatus,
    usage,
  ],
  prompts: promptsOf('insight'),
};
