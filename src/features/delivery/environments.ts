import { groupBy, uriPart } from '../../core/strings.ts';
import type { Deployment } from './deployments.ts';

export interface EnvironmentStatus {
  environment: string;
  uri: string;
  current: Deployment | null;
  last: Deployment | null;
  deployments: number;
  failures: number;
}

export const environmentUri = (name: string): string => `adr://deployment/${uriPart(name)}`;

function undoes(later: Deployment, earlier: Deployment): boolean {
  const isSame = later.release && earlier.release ? later.release === earlier.release : later.commit === earlier.commit;
  return later.status === 'rolled_back' && isSame;
}

/** The last success that was not rolled back. `history` is of one environment, oldest first. */
export function lastStanding(history: readonly Deployment[]): Deployment | undefined {
  const rollbacks: Deployment[] = [];
  return history.findLast((entry) => {
    if (entry.status === 'rolled_back') rollbacks.push(entry);
    return entry.status === 'success' && !rollbacks.some((later) => undoes(later, entry));
  });
}

export function environmentsOf(deployments: readonly Deployment[]): EnvironmentStatus[] {
  const outcomes = deployments.filter(({ status }) => status !== 'override');
  return [...groupBy(outcomes, ({ environment }) => environment.toLowerCase())].map(([environment, history]) => ({
    environment,
    uri: environmentUri(environment),
    current: lastStanding(history) ?? null,
    last: history.at(-1) ?? null,
    deployments: history.length,
    failures: history.filter(({ status }) => status !== 'success').length,
  }));
}
