import { codeBlock, oneLine, plural } from '../../core/strings.ts';
import type { TaskCounts } from '../tasks/task.ts';
import type { Risk } from './risks.ts';
import type { Schedule } from './schedule.ts';
import type { Staff } from './staffing.ts';

type Part = 'phases' | 'gantt' | 'milestones' | 'team' | 'risks';

export const REPORT_PARTS = {
  summary: ['phases', 'gantt', 'risks'],
  status: ['phases', 'gantt', 'risks'],
  detailed: ['phases', 'gantt', 'milestones', 'team', 'risks'],
  executive: ['gantt', 'risks'],
  gantt: ['gantt'],
  milestones: ['milestones'],
  milestone_tracking: ['milestones'],
  risks: ['risks'],
  health: ['phases', 'risks'],
  team_performance: ['team'],
} satisfies Record<string, Part[]>;

export type ReportType = keyof typeof REPORT_PARTS;

/** A line of a chart ends at `:`, `;`, `#` or `%`, and one that starts with a keyword or a date is no task. */
function chartText(text: string): string {
  return oneLine(text).replace(
    /[^\p{L}\p{N} ,.'()/+-]|^(?=\d|title|section|click|call|href|date|axis|tick|today|top|week|inclu|exclu|gantt|acc)./giu,
    (character) => `#${character.codePointAt(0)};`,
  );
}

/** The phases that have dates, as a Mermaid Gantt chart. */
export function ganttChart({ project, phases }: Schedule): string | undefined {
  const lines = phases.flatMap(({ name, status, start, end, days, slackDays, milestones }, index) => {
    if (!start || !end || status === 'cancelled') return [];
    const tags = [slackDays === 0 && 'crit', status === 'completed' && 'done', status === 'active' && 'active'];
    const fields = [...tags.filter(Boolean), `p${index}`, start, `${days}d`];
    return [
      `${chartText(name)} :${fields.join(', ')}`,
      ...milestones.map((milestone) => `${chartText(milestone)} :milestone, after p${index}, 0d`),
    ];
  });
  const header = [`title ${chartText(project.name)}`, 'dateFormat YYYY-MM-DD'];
  return lines.length > 0 ? ['gantt', ...header, ...lines].join('\n  ') : undefined;
}

const inline = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>|#&~]/g, '\\$&');

function table(title: string, header: string[], rows: (string | number | null | undefined)[][]): string[] {
  const line = (cells: (typeof rows)[number]): string =>
    `| ${cells.map((cell) => inline(String(cell ?? ''))).join(' | ')} |`;
  return rows.length > 0 ? [`## ${title}`, [header, header.map(() => '---'), ...rows].map(line).join('\n')] : [];
}

const doneOf = ({ completed, open }: TaskCounts): string =>
  completed + open > 0 ? `${completed} of ${completed + open}` : '';

function headline({ project, phases, criticalPath, tasks }: Schedule, risks: readonly Risk[]): string {
  const names = criticalPath.map((id) => phases.find((phase) => phase.id === id)?.name);
  return [
    project.totalDays !== null && `${plural(project.totalDays, 'day')}, from ${project.start} to ${project.end}.`,
    names.length > 0 && `Critical path: ${names.join(', ')}.`,
    tasks.percentComplete !== null && `Tasks done: ${doneOf(tasks)} (${tasks.percentComplete}%).`,
    `${plural(risks.length, 'risk')} found.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The report in Markdown. A part that would be empty is left out. */
export function renderReport(
  type: ReportType,
  schedule: Schedule,
  team: readonly Staff[],
  risks: readonly Risk[],
  chart: string | undefined,
): string {
  const { project, phases } = schedule;
  const parts: Record<Part, string[]> = {
    phases: table(
      'Phases',
      ['Phase', 'Status', 'Start', 'End', 'Slack (days)', 'Tasks done'],
      phases.map((phase) => [phase.name, phase.status, phase.start, phase.end, phase.slackDays, doneOf(phase.tasks)]),
    ),
    gantt: chart ? ['## Timeline', codeBlock(chart, 'mermaid')] : [],
    milestones: table(
      'Milestones',
      ['Milestone', 'Phase', 'Due', 'Status'],
      phases.flatMap(({ milestones, name, end, status }) =>
        milestones.map((milestone) => [milestone, name, end, status]),
      ),
    ),
    team: table(
      'Team',
      ['Name', 'Role', 'Capacity', 'Allocations', 'Peak load'],
      team.map(({ name, role, capacity, allocations, peakLoad }) => [
        name,
        role,
        capacity,
        Object.entries(allocations)
          .map(([id, share]) => `${id} ${share}%`)
          .join(', '),
        `${peakLoad}%`,
      ]),
    ),
    risks: table(
      'Risks',
      ['Severity', 'Risk', 'Mitigation'],
      risks.map(({ severity, risk, mitigation }) => [severity, risk, mitigation]),
    ),
  };
  return [
    `# ${inline(project.name)}`,
    inline(headline(schedule, risks)),
    ...REPORT_PARTS[type].flatMap((part) => parts[part]),
  ].join('\n\n');
}

export async function reportAsHtml(markdown: string): Promise<string> {
  const { default: MarkdownIt } = await import('markdown-it');
  return new MarkdownIt().render(markdown);
}
