import * as z from 'zod';
import { slug } from '../tasks/task.ts';
import type { Plan } from './plan.ts';
import { isUnfinished, type ScheduledPhase } from './schedule.ts';

export const staffSchema = z.object({
  id: z.string(),
  name: z.string(),
  role: z.string().optional(),
  skills: z.array(z.string()),
  capacity: z.string().optional(),
  allocations: z.record(z.string(), z.number()).describe('Percent of their capacity, by phase.'),
  peakLoad: z.number().describe('The highest sum over unfinished phases that run at once.'),
  peakPhases: z.array(z.string()),
});
export type Staff = z.output<typeof staffSchema>;

export const assignmentSchema = z.object({
  memberId: z.string(),
  phaseId: z.string(),
  allocation: z.number(),
  reason: z.string(),
});

/** A phase without dates is known to overlap only with itself, or with another while both are active. */
function isRunningAtStartOf(phase: ScheduledPhase, other: ScheduledPhase): boolean {
  if (phase === other || (phase.status === 'active' && other.status === 'active')) return true;
  return (
    phase.start !== null &&
    phase.end !== null &&
    other.start !== null &&
    phase.start <= other.start &&
    other.start <= phase.end
  );
}

/** Load rises only when a phase starts, so the peak is at the start of one of `moments`. */
function peakOf(
  allocations: Staff['allocations'],
  phases: readonly ScheduledPhase[],
  moments = phases,
): Pick<Staff, 'peakLoad' | 'peakPhases'> {
  const own = phases.filter((phase) => isUnfinished(phase) && Object.hasOwn(allocations, phase.id));
  return moments
    .map((moment) => own.filter((phase) => isRunningAtStartOf(phase, moment)).map(({ id }) => id))
    .map((ids) => ({ peakLoad: ids.reduce((sum, id) => sum + (allocations[id] ?? 0), 0), peakPhases: ids }))
    .reduce((peak, each) => (each.peakLoad > peak.peakLoad ? each : peak), { peakLoad: 0, peakPhases: [] });
}

export function staffOf({ team }: Plan, phases: readonly ScheduledPhase[]): Staff[] {
  return Object.entries(team).map(([id, { skills = [], allocations = {}, ...member }]) => ({
    id,
    ...member,
    skills,
    allocations,
    ...peakOf(allocations, phases),
  }));
}

export function unstaffed(phases: readonly ScheduledPhase[], team: readonly Staff[]): ScheduledPhase[] {
  return phases.filter(
    (phase) => isUnfinished(phase) && !team.some(({ allocations }) => Number(allocations[phase.id]) > 0),
  );
}

/** Someone for each phase that has nobody, least slack first: by the skills that the phase names, then by free time. */
export function proposeAssignments(
  phases: readonly ScheduledPhase[],
  staff: readonly Staff[],
): z.output<typeof assignmentSchema>[] {
  const team = structuredClone(staff);
  return unstaffed(phases, team)
    .sort((a, b) => (a.slackDays ?? 0) - (b.slackDays ?? 0))
    .flatMap((phase) => {
      const words = [phase.name, phase.description ?? '', ...phase.milestones, ...phase.linkedAdrs]
        .join(' ')
        .toLowerCase();
      const named = `-${words.replace(/[^\p{L}\p{N}]+/gu, '-')}-`;
      const moments = phases.filter((other) => isRunningAtStartOf(phase, other));
      const [best] = team
        .map((member) => ({
          member,
          skills: member.skills.filter((skill) => named.includes(`-${slug(skill)}-`)),
          free: 100 - peakOf(member.allocations, phases, moments).peakLoad,
        }))
        .filter(({ free }) => free > 0)
        .sort((a, b) => b.skills.length - a.skills.length || b.free - a.free);
      if (!best) return [];
      const { member, skills, free } = best;
      member.allocations[phase.id] = free;
      const reason = `${member.name} has ${free}% free then${skills.length > 0 ? `, and knows ${skills.join(', ')}` : ''}.`;
      return { memberId: member.id, phaseId: phase.id, allocation: free, reason };
    });
}
