import type { Resource } from '../resource.ts';
import type { Tool } from '../tool.ts';
import {
  analysisReportResource,
  environmentResource,
  metricsResource,
  moduleGraphResource,
  projectStatusResource,
} from './analysis-resources.ts';
import { analyzeEnvironment } from './analyze-environment.ts';
import { analyzeProjectEcosystem } from './analyze-project-ecosystem.ts';
import { smartScore } from './smart-score.ts';
import { patternByName, technologyByName } from './stack-resources.ts';

export const analysisTools: Tool[] = [analyzeProjectEcosystem, analyzeEnvironment, smartScore];

export const analysisResources: Resource[] = [
  analysisReportResource,
  environmentResource,
  metricsResource,
  projectStatusResource,
  moduleGraphResource,
  technologyByName,
  patternByName,
];
