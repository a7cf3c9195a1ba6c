import * as z from 'zod';
import { conform, isRecord, refuseNewerVersion } from '../../core/documents/document.ts';
import { parseYaml } from '../../core/documents/yaml.ts';
import { BylawError, invalidFile } from '../../core/errors.ts';
import { enforceSize } from '../../core/limits.ts';
import { abbreviate } from '../../core/strings.ts';
import { nearest } from '../../core/suggest.ts';
import { lineEndingOf, toLf } from '../../core/syntax/lines.ts';
import type { TextFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { datesIn } from '../decisions/read/dates.ts';
import { editYaml } from '../knowledge/edit-yaml.ts';
import { dependencyCycles, describeCycle } from '../tasks/cycles.ts';
import { slug } from '../tasks/task.ts';
import { daysIn } from './duration.ts';

export const PLAN_PATH = '.bylaw/plan.yaml';
const PLAN_VERSION = 1;

export const PHASE_STATUSES = ['planning', 'active', 'completed', 'blocked', 'cancelled'] as const;

/** People write `linkedAdrs: [3]` and `capacity: 40`. */
const text = z.union([z.string(), z.number().transform(String)], 'expected text');
const texts = z.array(text).optional();

export const durationSchema = z
  .string()
  .refine((words) => daysIn(words) !== undefined, 'expected a duration such as "3 days", "2 weeks" or "1 month"');

const phaseSchema = z.strictObject({
  name: text,
  description: text.optional(),
  duration: durationSchema.optional(),
  status: z.string().toLowerCase().pipe(z.enum(PHASE_STATUSES)).optional(),
  dependencies: texts,
  milestones: texts,
  linkedAdrs: texts,
});

const memberSchema = z.strictObject({
  name: text,
  role: text.optional(),
  skills: texts,
  capacity: text.optional(),
  allocations: z.record(z.string(), z.number().min(0).max(100)).optional(),
});

function asIsoDate(written: unknown): unknown {
  const [date] = datesIn(String(written));
  return date?.text === String(written) && date.readings.length === 1 ? date.readings[0] : written;
}

/** Phases and people are maps by id, so that an edit to one leaves the lines of the others alone. */
const planSchema = z.strictObject({
  version: z.coerce.number().optional(),
  name: text,
  description: text.optional(),
  start: z.preprocess(asIsoDate, z.iso.date('expected a date that has one reading, such as 2027-01-31')),
  phases: z
    .record(z.string(), phaseSchema)
    .nullish()
    .transform((phases) => phases ?? {}),
  team: z
    .record(z.string(), memberSchema)
    .nullish()
    .transform((team) => team ?? {}),
});

export type Plan = z.output<typeof planSchema>;
export type Phase = z.output<typeof phaseSchema>;
export type Member = z.output<typeof memberSchema>;

/** The id of the phase or person that an id or a name means. */
export function idIn(entries: Record<string, { name: string }>, wanted: string, kind: string): string {
  const ids = Object.keys(entries);
  const id =
    ids.find((each) => each === wanted) ??
    ids.find((each) => [each, slug(entries[each]?.name ?? '')].includes(slug(wanted)));
  if (id !== undefined) return id;
  throw new BylawError('not_found', `The plan has no ${kind} "${abbreviate(wanted)}".`, [
    ids.length > 0 ? `The nearest are ${nearest(wanted, ids).join(', ')}.` : `Add the ${kind} first.`,
  ]);
}

/** The first reference that leads nowhere or in a circle, with the keys of its place. */
function faultIn({ phases, team }: Plan): { keys: string[]; problem: string } | undefined {
  const items = Object.entries(phases).map(([id, { dependencies = [] }]) => ({ id, dependencies }));
  const references = [
    ...items.map(({ id, dependencies }) => ({ keys: ['phases', id, 'dependencies'], ids: dependencies })),
    ...Object.entries(team).map(([id, member]) => ({
      keys: ['team', id, 'allocations'],
      ids: Object.keys(member.allocations ?? {}),
    })),
  ];
  for (const { keys, ids } of references) {
    const unknown = ids.find((id) => !Object.hasOwn(phases, id));
    if (unknown !== undefined) return { keys, problem: `there is no phase with the id "${unknown}".` };
  }
  const [cycle] = dependencyCycles(items);
  return (
    cycle && {
      keys: ['phases', cycle[0] ?? ''],
      problem: `the dependencies of these phases form a cycle: ${describeCycle(cycle)}.`,
    }
  );
}

function parsePlan({ text: source, path }: Pick<TextFile, 'text' | 'path'>): { plan: Plan; written: unknown } {
  const document = parseYaml(source, path);
  refuseNewerVersion(document, PLAN_VERSION);
  const fix = 'docs/planning.md shows the format.';
  const plan = conform(document, planSchema, fix);
  const fault = faultIn(plan);
  if (fault) throw invalidFile(path, document.lineOf(fault.keys), fault.problem, [`Correct that line. ${fix}`]);
  return { plan, written: document.value };
}

export function loadPlan(workspace: Workspace): Plan | undefined {
  const file = workspace.readIfPresent(PLAN_PATH);
  return file && parsePlan(file).plan;
}

/** Saves the plan that `change` gives, and keeps the comments in the file. */
export async function savePlan(
  workspace: Workspace,
  change: (plan: Plan | undefined) => Plan | Promise<Plan>,
): Promise<void> {
  await workspace.update(PLAN_PATH, async (current) => {
    const { plan: before, written } = current ? parsePlan(current) : { plan: undefined, written: {} };
    const after = await change(structuredClone(before));
    const fault = faultIn(after);
    if (fault)
      throw new BylawError('invalid_argument', `The plan was not saved: ${fault.problem}`, [
        'Leave that dependency out.',
      ]);
    const source = current?.text ?? '';
    const fields = JSON.parse(JSON.stringify({ version: PLAN_VERSION, ...after }));
    const edited = editYaml(toLf(source), isRecord(written) ? written : {}, fields);
    enforceSize('fileBytes', 'The plan', edited);
    parsePlan({ text: edited, path: PLAN_PATH });
    return edited.replaceAll('\n', lineEndingOf(source));
  });
}
