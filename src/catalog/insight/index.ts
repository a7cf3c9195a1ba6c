import type { Toolset } from '../catalog.ts';
import { analysisResources, analysisTools } from './analysis.ts';
import { cacheStatus, manageCache } from './cache.ts';
import { planningResources, planningTools } from './planning.ts';
import { requestActionConfirmation } from './request-action-confirmation.ts';
import { toolChainOrchestrator } from './tool-chain-orchestrator.ts';
import { usage } from './usage.ts';

export const insight: Toolset = {
  name: 'insight',
  description: 'Understand a project, and plan the work on it.',
  tools: [...analysisTools, requestActionConfirmation, toolChainOrchestrator, manageCache, ...planningTools],
  resources: [...analysisResources, ...planningResources, cacheStatus, usage],
};
