import { blocksUnder } from '../../core/documents/outline.ts';
import { plainText } from '../../core/documents/prose.ts';
import { type Finding, isAtLeast } from '../../core/finding.ts';
import { groupBy } from '../../core/strings.ts';
import { type Compliance, reviewDecisions } from '../compliance/compliance.ts';
import type { Adr } from '../decisions/adr.ts';
import { type LoadOptions, loadDecisions } from '../decisions/load.ts';
import type { Health } from '../overview/health.ts';
import { type Proposal, proposeRules } from '../proposals/propose.ts';
import { withoutBaseline } from '../review/project/baseline.ts';
import type { NewTask } from '../tasks/insert.ts';
import { freeId, slug } from '../tasks/task.ts';
import { planningWords } from './words.ts';

const MOST_PLACES = 3;

export function placesOf(evidence: readonly { file?: string; line: number }[]): string {
  return [...new Set(evidence.map(({ file, line }) => `${file}:${line}`))].slice(0, MOST_PLACES).join(', ');
}

/** A record's unticked boxes, and the top items of its lists under headings such as "Next steps". */
function writtenSteps({ outline: { blocks }, sections }: Adr): string[] {
  const planned = new Set(
    blocks.flatMap(({ kind, text }, index) =>
      kind === 'heading' && planningWords().workHeadings.includes(slug(text)) ? blocksUnder(blocks, index) : [],
    ),
  );
  const options = new Set(sections.filter(({ role }) => role === 'options').flatMap((section) => section.blocks));
  return blocks
    .filter((block) => block.kind === 'item' && !options.has(block))
    .filter(
      (block) => /^\[ \]/.test(block.text) || (planned.has(block) && block.level === 1 && !/^\[.\] /.test(block.text)),
    )
    .map(({ text }) => plainText(text.replace(/^\[ \]/, '')))
    .filter(Boolean);
}

function stepTasks(adr: Adr): NewTask[] {
  const taken = new Set<string>();
  return [...new Set(writtenSteps(adr))].map((title) => {
    const id = freeId(`${adr.number ?? ''} ${title}`, taken);
    taken.add(id);
    return { id, title, adrs: [adr.id] };
  });
}

function taskAbout(adr: Adr, verb: string, title: string, more: Partial<NewTask> = {}): NewTask {
  return { id: `${verb}-${adr.id.replace(/[^\p{L}\p{N}._-]+/gu, '-')}`, title, adrs: [adr.id], ...more };
}

export function decidingTask(adr: Adr): NewTask {
  return taskAbout(adr, 'decide', `Accept or reject "${adr.title}"`);
}

function tasksOf(adr: Adr, review: Compliance, proposals: readonly Proposal[]): NewTask[] {
  const name = `"${adr.title}"`;
  const task = taskAbout.bind(undefined, adr);
  if (adr.standing === 'retired') return [];
  if (adr.standing === 'proposed') return [decidingTask(adr)];
  const missing = review.drift.filter(({ kind }) => kind === 'missing').map(({ technology }) => technology);
  const description = `See ${placesOf(review.evidence)}. ${review.evidence[0]?.message}`;
  const rules = proposals.map(({ rule }) => rule.id).join(', ');
  return [
    review.verdict === 'violated' &&
      task('fix', `Bring the code in line with ${name}`, { priority: 'high', description }),
    review.verdict === 'unchecked' &&
      review.evidence.length > 0 &&
      task('repair', `Repair the rules of ${name}`, { description }),
    missing.length > 0 && task('adopt', `Adopt ${missing.join(' and ')}, as ${name} decides`),
    rules !== '' &&
      task('enforce', `Add the rules that ${name} states in prose`, {
        priority: 'low',
        description: `generate_rules proposes ${rules}.`,
      }),
    ...stepTasks(adr),
  ].filter((each) => each !== false);
}

/** The findings that fail a review, but for those of a decision's rules. */
export async function failingFindings({ survey, reviewed }: Health): Promise<Finding[]> {
  return (await withoutBaseline(survey.scope, reviewed.findings)).filter(
    ({ severity, decision }) => isAtLeast(severity, 'important') && !decision,
  );
}

async function ruleTasks(health: Health): Promise<NewTask[]> {
  return [...groupBy(await failingFindings(health), ({ rule }) => rule)].map(([rule, found]) => ({
    id: `fix-${slug(rule)}`,
    title: `Fix the findings of ${rule}`,
    priority: 'high',
    description: `See ${placesOf(found)}. ${found[0]?.issue}`,
  }));
}

/** The work that the records and the violations call for, and that the task list does not hold. */
export async function missingTasks(health: Health, options: LoadOptions): Promise<NewTask[]> {
  const { workspace } = health.survey.scope;
  const { adrs } = await loadDecisions(workspace, options);
  const wanted = await ruleTasks(health);
  if (adrs.length > 0) {
    const reviews = new Map((await reviewDecisions(workspace, options)).map((review) => [review.id, review]));
    const proposals = groupBy((await proposeRules(workspace, { ...options, source: 'adrs' })).rules, ({ adr }) => adr);
    for (const adr of adrs) {
      const review = reviews.get(adr.id);
      if (review) wanted.push(...tasksOf(adr, review, proposals.get(adr.id) ?? []));
    }
  }
  const known = new Map(
    health.tasks.flatMap((task) => [[task.id, task] as const, [plainText(task.title), task] as const]),
  );
  return wanted.filter(({ id, title }) => {
    const task = known.get(id) ?? known.get(title);
    if (task?.status === 'completed' && /^(fix|repair|adopt|decide)-/.test(id))
      options.warn?.(`${task.file}:${task.line}: the task "${task.id}" is ticked, but its work is still to do.`);
    return !task;
  });
}
