import type { Toolset } from '../catalog.ts';
import { promptsOf } from '../prompts/table.ts';
import {
  analysisReportResource,
  environmentResource,
  metricsResource,
  moduleGraphResource,
  projectStatusResource,
} from './analysis-resources.ts';
import { analyzeEnvironment } from './analyze-environment.ts';
import { analyzeProjectEcosystem } from './analyze-project-ecosystem.ts';
import { cacheStatus, manageCache } from './cache.ts';
import { compareAdrProgress } from './compare-adr-progress.ts';
import { createResearchTemplate } from './create-research-template.ts';
import { generateResearchQuestions } from './generate-research-questions.ts';
import { getDevelopmentGuidance, getWorkflowGuidance } from './guidance.ts';
import { incorporateResearch } from './incorporate-research.ts';
import { interactiveAdrPlanning } from './interactive-adr-planning.ts';
import { manageTodos } from './manage-todos.ts';
import { mcpPlanning } from './mcp-planning.ts';
import { performResearch } from './perform-research.ts';
import { requestActionConfirmation } from './request-action-confirmation.ts';
import { researchByTopic, researchFindings, researchIndex } from './research-resources.ts';
import { smartScore } from './smart-score.ts';
import { patternByName, technologyByName } from './stack-resources.ts';
import { todoById, todoList } from './todo-resources.ts';
import { toolChainOrchestrator } from './tool-chain-orchestrator.ts';
import { usage } from './usage.ts';

export const insight: Toolset = {
  name: 'insight',
  description: 'Understand a project, and plan the work on it.',
  tools: [
    analyzeProjectEcosystem,
    analyzeEnvironment,
    smartScore,
    performResearch,
    generateResearchQuestions,
    createResearchTemplate,
    incorporateResearch,
    requestActionConfirmation,
    toolChainOrchestrator,
    manageCache,
    manageTodos,
    compareAdrProgress,
    mcpPlanning,
    interactiveAdrPlanning,
    getWorkflowGuidance,
    getDevelopmentGuidance,
  ],
  resources: [
    analysisReportResource,
    environmentResource,
    metricsResource,
    projectStatusResource,
    moduleGraphResource,
    technologyByName,
    patternByName,
    todoList,
    todoById,
    researchIndex,
    researchFindings,
    researchByTopic,
    cacheStatus,
    usage,
  ],
  prompts: promptsOf('insight'),
};
