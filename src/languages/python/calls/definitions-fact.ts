import type { Fact } from '../../facts/fact.ts';
import type { Definitions } from './facts.ts';

/** What a module defines, for the questions of other files. */
export const definitionsFact: Fact<null, Definitions> = {
  name: 'python-definitions',
  extract: async (file) => (await import('./local.ts')).describeModule(file),
};
