import { plural } from '../../../core/strings.ts';
import type { Deployment } from '../deployments.ts';
import { type Gate, gate } from './gate.ts';

export interface HistoryLimits {
  maxRecentFailures: number;
  deploymentSuccessThreshold: number;
  rollbackFrequencyThreshold: number;
}

const RECENT = { count: 10, days: 30 };
/** A share of fewer deployments says little. */
const FEWEST_FOR_RATES = 5;

export function recentDeployments(deployments: readonly Deployment[]): Deployment[] {
  const since = Date.now() - RECENT.days * 86_400_000;
  return deployments.filter(({ status, timestamp }) => status !== 'override' && Date.parse(timestamp) >= since);
}

/** `deployments` are those of one environment, oldest first. */
export function historyGate(deployments: readonly Deployment[], limits: HistoryLimits): Gate {
  const recent = recentDeployments(deployments).slice(-RECENT.count);
  if (recent.length === 0) return gate('history', 'pass', `No deployment is recorded in the last ${RECENT.days} days.`);
  const bad = recent.filter(({ status }) => status !== 'success');
  const rollbacks = bad.filter(({ status }) => status === 'rolled_back').length;
  const percent = (count: number): number => (count * 100) / recent.length;
  const hasBadRate =
    100 - percent(bad.length) < limits.deploymentSuccessThreshold ||
    percent(rollbacks) > limits.rollbackFrequencyThreshold;
  const fails = bad.length > limits.maxRecentFailures || (recent.length >= FEWEST_FOR_RATES && hasBadRate);
  return gate(
    'history',
    fails ? 'fail' : 'pass',
    `Of the last ${plural(recent.length, 'deployment')}, ${bad.length - rollbacks} failed and ${rollbacks} had to be rolled back.`,
    bad.map(({ timestamp, status, notes }) => [timestamp, status, notes].filter(Boolean).join(' ')),
  );
}
