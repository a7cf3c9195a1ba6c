import { loadBylaws } from '../../features/compliance/bylaws.ts';
import { analyseEnvironment } from '../../features/overview/environment/analyse.ts';
import { findBreaches } from '../../features/overview/health.ts';
import { projectMetrics } from '../../features/overview/metrics.ts';
import { moduleGraph } from '../../features/overview/modules.ts';
import { analysisReport } from '../../features/overview/report.ts';
import { projectStatus } from '../../features/overview/status.ts';
import { surveyProject } from '../../features/overview/survey.ts';
import type { Resource } from '../resource.ts';

export const projectStatusResource: Resource = {
  uri: 'adr://project_status',
  name: 'Project status',
  description: 'Where the project stands: its scores, and counts of its code, findings, decisions, rules and tasks.',
  sources: ['files', 'decisions', 'tasks', 'git', 'worktree', 'delivery'],
  read: async (_variables, call) => projectStatus(await surveyProject(call.workspace, call)),
};

export const moduleGraphResource: Resource = {
  uri: 'adr://module_graph',
  name: 'Module graph',
  description: 'The modules, the imports between them with the rules that they break, and the same as Mermaid.',
  sources: ['files', 'decisions'],
  list: 'modules',
  edges: 'edges',
  async read(_variables, call) {
    const survey = await surveyProject(call.workspace, call);
    return moduleGraph(survey, await findBreaches(survey, await loadBylaws(call.workspace, call)));
  },
};

export const analysisReportResource: Resource = {
  uri: 'adr://analysis_report',
  name: 'Analysis report',
  description:
    'Languages, technologies, patterns, modules and hotspots, with violated decisions and environment mismatches.',
  sources: ['files', 'decisions', 'git'],
  read: async (_variables, call) => analysisReport(await surveyProject(call.workspace, call)),
};

export const environmentResource: Resource = {
  uri: 'adr://environment_analysis',
  name: 'Environment',
  description:
    'Runtimes, containers, CI, infrastructure and the names of environment variables, with their mismatches.',
  sources: ['files'],
  list: 'variables',
  read: async (_variables, call) => analyseEnvironment(await surveyProject(call.workspace, call)),
};

export const metricsResource: Resource = {
  uri: 'adr://project_metrics',
  name: 'Project metrics',
  description: 'The size and complexity of the code, its dependencies, its recent history and its hotspots.',
  sources: ['files', 'git'],
  read: async (_variables, call) => projectMetrics(await surveyProject(call.workspace, call)),
};
