import type { Refinement } from '../rule.ts';

/** A debugger that listens on a port is set up on purpose, where a breakpoint is forgotten. */
export const remoteDebugging: Refinement = {
  codes: ['T100'],
  judge: ({ text }, { start, end }) => (/debugpy|ptvsd/.test(text.slice(start, end)) ? 'drop' : 'keep'),
};
