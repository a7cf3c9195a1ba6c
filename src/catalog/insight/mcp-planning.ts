import * as z from 'zod';
import { planState, risksOf } from '../../features/planning/plan-state.ts';
import {
  ganttChart,
  REPORT_PARTS,
  type ReportType,
  renderReport,
  reportAsHtml,
} from '../../features/planning/report.ts';
import { riskSchema } from '../../features/planning/risks.ts';
import { scheduleSchema } from '../../features/planning/schedule.ts';
import { assignmentSchema, proposeAssignments, staffSchema } from '../../features/planning/staffing.ts';
import { defineTool } from '../tool.ts';
import { changePlan, changesPlan, planInput } from './plan-changes.ts';

const yes = z.boolean().default(true);

export const mcpPlanning = defineTool({
  name: 'mcp_planning',
  title: 'Plan a project',
  description:
    'Keep a plan of phases and people in .bylaw/plan.yaml. Gives dates, the critical path, progress from TODO.md, workloads, risks, and reports with a Mermaid Gantt chart.',
  input: {
    ...planInput,
    reportType: z.enum(Object.keys(REPORT_PARTS) as ReportType[]).default('summary'),
    format: z.enum(['markdown', 'json', 'html']).default('markdown'),
  },
  unlisted: {
    includeCharts: yes,
    includeVisuals: yes,
    includeAdrRisks: yes,
    includeDependencyRisks: yes,
    includeResourceRisks: yes,
    generateMitigation: yes,
  },
  ignored: ['importFromAdrs', 'timeframe', 'updateTaskProgress', 'analysisType'],
  output: {
    file: z.string().nullable().describe('Null while no plan is saved: the phases are then the headings of TODO.md.'),
    ...scheduleSchema.shape,
    team: z.array(staffSchema),
    proposedAllocations: z.array(assignmentSchema).optional().describe('From optimize, which saves nothing.'),
    risks: z.array(riskSchema).optional(),
    gantt: z.string().optional().describe('Mermaid, for the phases that have dates.'),
    report: z.string().optional(),
  },
  effects: ['write'],
  effectsOf: (args) => (changesPlan(args) ? ['write'] : []),
  async run(args, call) {
    const { operation, format } = args;
    if (changesPlan(args)) await changePlan(args, call);
    const state = await planState(call.workspace, call);
    const { file, schedule, team } = state;
    const plan = { file, ...schedule, team };
    const undated = schedule.phases.filter(({ days }) => days === null).map(({ id }) => id);
    if (undated.length > 0)
      call.warn(`These phases need a duration for dates and a critical path: ${undated.slice(0, 10).join(', ')}.`);
    if (operation === 'manage_resources' && args.action === 'optimize')
      return { ...plan, proposedAllocations: proposeAssignments(schedule.phases, team) };
    if (operation === 'create_project' || operation.startsWith('manage_')) return plan;

    const wanted = {
      decision: args.includeAdrRisks,
      dependency: args.includeDependencyRisks,
      resource: args.includeResourceRisks,
      schedule: true,
    };
    const risks = (await risksOf(call.workspace, state, call))
      .filter(({ category }) => wanted[category])
      .map((risk) => (args.generateMitigation ? risk : { ...risk, mitigation: undefined }));
    if (operation === 'risk_analysis') return { ...plan, risks };
    const gantt = args.includeCharts && args.includeVisuals ? ganttChart(schedule) : undefined;
    if (format === 'json') return { ...plan, risks, gantt };
    const report = renderReport(args.reportType, schedule, team, risks, gantt);
    return { ...plan, risks, gantt, report: format === 'html' ? await reportAsHtml(report) : report };
  },
});
