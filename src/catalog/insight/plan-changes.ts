import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import type { Adr } from '../../features/decisions/adr.ts';
import { loadDecisions } from '../../features/decisions/load.ts';
import {
  addMember,
  addPhases,
  allocate,
  deletePhase,
  phasesOfTasks,
  removeMember,
  updateMember,
  updatePhase,
} from '../../features/planning/edit-plan.ts';
import {
  durationSchema,
  PHASE_STATUSES,
  type Phase,
  PLAN_PATH,
  type Plan,
  savePlan,
} from '../../features/planning/plan.ts';
import { emptyPlan, plannableTasks } from '../../features/planning/plan-state.ts';
import type { Call } from '../call.ts';
import { adrId } from '../decisions/arguments.ts';
import { nonBlank } from '../schemas.ts';
import { needed } from './needed.ts';

const names = z.array(nonBlank).optional();
const phase = z.object({
  name: nonBlank,
  description: z.string().optional(),
  duration: durationSchema.optional().describe('Calendar time, such as "2 weeks".'),
  dependencies: names.describe('Other phases, by name or id.'),
  milestones: names,
  linkedAdrs: z.array(adrId).optional(),
});
const member = z.object({
  name: nonBlank,
  role: z.string().optional(),
  skills: names,
  capacity: z.string().optional(),
});

export const planInput = {
  operation: z.enum([
    'create_project',
    'manage_phases',
    'track_progress',
    'manage_resources',
    'risk_analysis',
    'generate_reports',
  ]),
  projectName: nonBlank.optional(),
  description: z.string().optional(),
  startDate: z.iso.date().optional().describe('Default: today.'),
  phases: z.array(phase).max(500).optional().describe('Default: the headings of TODO.md.'),
  team: z.array(member).max(500).optional(),
  importFromTodos: z.boolean().default(true),
  action: z
    .enum(['list', 'create', 'update', 'delete', 'transition', 'add', 'remove', 'allocate', 'optimize'])
    .default('list'),
  phaseId: nonBlank.optional(),
  phaseData: phase.extend({ estimatedDuration: durationSchema }).partial().optional(),
  targetStatus: z.enum(PHASE_STATUSES).optional(),
  memberId: nonBlank.optional(),
  memberData: member.partial().optional(),
  allocationData: z.object({ phaseId: nonBlank, allocation: z.number().min(0).max(100) }).optional(),
};

type Arguments = z.output<z.ZodObject<typeof planInput>>;
type Change = (plan: Plan, args: Arguments, adrs: readonly Adr[]) => void;

function phaseFields({ phaseData, action }: Arguments): Partial<Phase> {
  const { estimatedDuration, ...fields } = needed(phaseData, 'phaseData', action);
  return { duration: estimatedDuration, ...fields };
}

const phaseOf = ({ phaseId, action }: Arguments): string => needed(phaseId, 'phaseId', action);
const memberOf = ({ memberId, action }: Arguments): string => needed(memberId, 'memberId', action);

const CHANGES: Partial<Record<Arguments['operation'], Record<string, Change>>> = {
  manage_phases: {
    create: (plan, args, adrs) =>
      addPhases(
        plan,
        [{ ...phaseFields(args), name: needed(args.phaseData?.name, 'phaseData.name', args.action) }],
        adrs,
      ),
    update: (plan, args, adrs) => updatePhase(plan, phaseOf(args), phaseFields(args), adrs),
    delete: (plan, args) => deletePhase(plan, phaseOf(args)),
    transition: (plan, args, adrs) =>
      updatePhase(plan, phaseOf(args), { status: needed(args.targetStatus, 'targetStatus', args.action) }, adrs),
  },
  manage_resources: {
    add: (plan, { memberData, action }) =>
      addMember(plan, { ...memberData, name: needed(memberData?.name, 'memberData.name', action) }),
    update: (plan, args) => updateMember(plan, memberOf(args), needed(args.memberData, 'memberData', args.action)),
    remove: (plan, args) => removeMember(plan, memberOf(args)),
    allocate(plan, args) {
      const { phaseId, allocation } = needed(args.allocationData, 'allocationData', args.action);
      allocate(plan, memberOf(args), phaseId, allocation);
    },
  },
};

export function changesPlan({ operation, action }: Arguments): boolean {
  const isRead = action === 'list' || (action === 'optimize' && operation === 'manage_resources');
  return operation === 'create_project' || (operation in CHANGES && !isRead);
}

export async function changePlan(args: Arguments, call: Call): Promise<void> {
  const { operation, action, projectName, description, startDate, phases, team = [] } = args;
  const todos = await plannableTasks(call.workspace, call);
  const { adrs } = await loadDecisions(call.workspace, call);
  const imported = args.importFromTodos && !phases?.length ? phasesOfTasks(todos) : {};
  await savePlan(call.workspace, (saved) => {
    const plan = saved ?? { ...emptyPlan(call.workspace), phases: imported };
    if (operation !== 'create_project') {
      const change = CHANGES[operation]?.[action];
      const actions = Object.keys(CHANGES[operation] ?? {}).join(', ');
      if (!change)
        throw new BylawError('invalid_argument', `${operation} has no action ${action}.`, [`Use list, ${actions}.`]);
      change(plan, args, adrs);
      return plan;
    }
    if (saved)
      throw new BylawError('conflict', `${PLAN_PATH} already holds a plan.`, [
        'Change it with manage_phases and manage_resources, or remove the file.',
      ]);
    addPhases(plan, phases ?? [], adrs);
    for (const person of team) addMember(plan, person);
    return {
      name: projectName ?? plan.name,
      description,
      start: startDate ?? plan.start,
      phases: plan.phases,
      team: plan.team,
    };
  });
}
