import * as z from 'zod';
import { loadBylaws } from '../../features/compliance/bylaws.ts';
import { analyseEcosystem, ecosystemShape } from '../../features/overview/ecosystem.ts';
import { analyseEnvironment, environmentShape } from '../../features/overview/environment/analyse.ts';
import { findBreaches } from '../../features/overview/health.ts';
import { surveyProject } from '../../features/overview/survey.ts';
import { defineTool } from '../tool.ts';

export const analyzeProjectEcosystem = defineTool({
  name: 'analyze_project_ecosystem',
  title: 'Analyse the project',
  description:
    'What the project is made of: languages, technologies, architectural patterns, modules with their dependencies and a Mermaid diagram, and hotspots by churn and complexity. Each has its evidence.',
  input: {
    includePatterns: z
      .array(z.string().min(1))
      .default([])
      .describe('Folders or globs to keep to, as in "packages/web".'),
  },
  unlisted: { includeEnvironment: z.boolean().default(true) },
  ignored: [
    'enhancedMode',
    'knowledgeEnhancement',
    'learningEnabled',
    'technologyFocus',
    'analysisDepth',
    'recursiveDepth',
    'analysisScope',
    'conversationContext',
  ],
  output: {
    ...ecosystemShape,
    mismatches: environmentShape.mismatches.optional().describe('As analyze_environment gives them.'),
  },
  async run({ includePatterns, includeEnvironment }, call) {
    const survey = await surveyProject(call.workspace, call, includePatterns);
    const isWhole = includePatterns.length === 0;
    if (!isWhole && survey.files.length === 0) call.warn('No file matches includePatterns.');
    const ecosystem = await analyseEcosystem(
      survey,
      await findBreaches(survey, await loadBylaws(call.workspace, call)),
    );
    // A part of a project would seem to lack what the rest declares.
    return isWhole && includeEnvironment
      ? { ...ecosystem, mismatches: (await analyseEnvironment(survey)).mismatches }
      : ecosystem;
  },
});
