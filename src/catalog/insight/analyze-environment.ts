import { analyseEnvironment, environmentShape } from '../../features/overview/environment/analyse.ts';
import { surveyProject } from '../../features/overview/survey.ts';
import { defineTool } from '../tool.ts';

export const analyzeEnvironment = defineTool({
  name: 'analyze_environment',
  title: 'Analyse the environment',
  description:
    'The runtimes, containers, CI and infrastructure files, and the environment variables that the code reads (names only). Reports mismatches, such as a variable that nothing declares, or one Node version in the Dockerfile and another in CI.',
  input: {},
  ignored: [
    'adrDirectory',
    'analysisType',
    'currentEnvironment',
    'requirements',
    'industryStandards',
    'enableMemoryIntegration',
    'enableTrendAnalysis',
  ],
  output: environmentShape,
  run: async (_args, call) => analyseEnvironment(await surveyProject(call.workspace, call)),
});
