import { reviewStatements } from '../../features/compliance/statements.ts';
import { reviewVerdicts } from '../../features/compliance/verdicts.ts';
import { loadDecisions } from '../../features/decisions/load.ts';
import { loadInstructions } from '../../features/instructions/load.ts';
import type { Resource } from '../resource.ts';

export const statements: Resource = {
  uri: 'adr://statements',
  name: 'Statements',
  description: 'Each thing that the instruction files and the decisions demand, as kept, broken or unchecked.',
  sources: ['decisions', 'files'],
  list: 'statements',
  read: (_variables, call) => reviewStatements(call.workspace, call),
};

export const verdicts: Resource = {
  uri: 'adr://verdicts',
  name: 'Verdicts',
  description:
    'Each rule, decision and statement as kept, broken, baselined, stale, invalid, off or unchecked, and why.',
  sources: ['decisions', 'files'],
  list: 'rules',
  read: (_variables, call) => reviewVerdicts(call.workspace.asOfNow(), call),
};

export const instructionTexts: Resource = {
  uri: 'adr://instruction_texts',
  name: 'Instruction files',
  description: 'The text of AGENTS.md and every other instruction file, with the files that each speaks for.',
  sources: ['decisions', 'files'],
  list: 'files',
  async read(_variables, call) {
    const { adrs } = await loadDecisions(call.workspace, call);
    const { files } = await loadInstructions(call.workspace, call, adrs);
    return { files: files.map(({ path, scope, file }) => ({ path, scope, content: file.text })) };
  },
};
