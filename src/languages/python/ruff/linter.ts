import { unsavedFile } from '../../../core/scope.ts';
import type { Linter } from '../../linter.ts';
import { ruffFact } from './fact.ts';

export const ruffLinter: Linter = {
  faultIn: async (name, facts) =>
    (await facts.get(ruffFact, unsavedFile('empty.py', ''), [name])) ? undefined : `Ruff has no check ${name}.`,
  lint: async (facts, file, _source, names) => (await facts.get(ruffFact, file, names)) ?? { hits: [] },
  // `E` selects E501, but not ERA001.
  selects(written, check) {
    // Ruff takes the former name of these checks, and reports them under the new one.
    const name = written.replace(/^TCH/, 'TC');
    return name === 'ALL' || (check.startsWith(name) && (name === 'PL' || /^\d*$/.test(check.slice(name.length))));
  },
};
