import { lazy } from '../../core/async.ts';
import { readDataTable } from '../../core/package.ts';

export type Concern =
  | 'decisions'
  | 'choice'
  | 'planning'
  | 'setup'
  | 'implementation'
  | 'quality'
  | 'structure'
  | 'onboarding'
  | 'security'
  | 'testing'
  | 'release';

interface Words {
  workHeadings: string[];
  units: Record<string, number>;
  concerns: Record<Concern, string[]>;
  vagueWords: string[];
  inputs: Partial<Record<string, string>>;
  defaultConcerns: Concern[];
  phases: Record<string, Concern[]>;
}

export const planningWords = lazy(() => readDataTable('planning.yaml') as Words);
