import { lineStart } from '../rewrites.ts';
import type { Refinement } from '../rule.ts';

const DELIBERATE = [
  // Importing the debugger stops nothing.
  /^\s*(import|from) /,
  // A name in a private folder, or for a pipe, is not open to a race.
  /mktemp\(.*(\bdir=|pipe)|mktemp\($/,
  // A subclass of the safe loader is taken to be safe.
  /Loader=[\w.]*Safe/,
  // A loop's variables are deleted after it, though the loop might not have run.
  /^\s*del /,
];

export const deliberateUse: Refinement = {
  codes: ['T100', 'S306', 'S506', 'F821'],
  judge(file, at) {
    const [line = ''] = file.text.slice(Math.max(lineStart(file, at), at.start - 200), at.end + 200).split('\n');
    const isAlone = !line.includes(';');
    return isAlone && DELIBERATE.some((pattern) => pattern.test(line)) ? 'drop' : 'keep';
  },
};
