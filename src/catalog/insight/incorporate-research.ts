import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import { findAdr } from '../../features/decisions/find.ts';
import { loadDecisions } from '../../features/decisions/load.ts';
import { type Addition, additionsFrom, impactSchema, incorporate } from '../../features/research/incorporate.ts';
import { loadNotes } from '../../features/research/notes.ts';
import { adrDirectory, adrId } from '../decisions/arguments.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

export const incorporateResearch = defineTool({
  name: 'incorporate_research',
  title: 'Carry research into decisions',
  description:
    "Find the decisions (ADRs) that research notes bear on, and show as a diff how each would take up the notes' findings. With apply, make the edits.",
  input: {
    researchPath: z.string().optional().describe('A note or a folder. Default: docs/research.'),
    adrId: adrId.optional().describe('Only this record.'),
    apply: z.boolean().default(false),
  },
  unlisted: { adrDirectory, researchFindings: z.array(z.looseObject({ finding: nonBlank.max(2000) })).default([]) },
  ignored: ['analysisType', 'existingTopics', 'researchTopics', 'updateType'],
  paths: ['researchPath', 'adrDirectory'],
  output: {
    applied: z.boolean(),
    decisions: z.array(impactSchema),
    unused: z.array(z.object({ path: z.string(), reason: z.string() })).describe('Notes that add to no record.'),
  },
  effects: ['write'],
  effectsOf: ({ apply }) => (apply ? ['write'] : []),
  async run({ researchPath, adrId: id, apply, adrDirectory: directory, researchFindings }, call) {
    const { adrs } = await loadDecisions(call.workspace, { ...call, directory });
    const adr = id === undefined ? undefined : findAdr(adrs, id);
    const notes = await loadNotes(call.workspace, call, researchPath);
    const additions: Addition[] = additionsFrom(notes, adr ? [adr] : adrs);
    const [only] = notes;
    // Naming one note and one record says that they belong together.
    if (adr && only && only.path === researchPath && additions.length === 0 && only.findings.length > 0)
      additions.push({
        adr,
        note: only,
        reason: 'The call names both.',
        findings: only.findings.map(({ text }) => text),
      });
    if (researchFindings.length > 0) {
      if (!adr)
        throw new BylawError('invalid_argument', 'researchFindings needs an adrId.', [
          'Name the record that they are for.',
        ]);
      additions.push({ adr, reason: 'The call gives them.', findings: researchFindings.map(({ finding }) => finding) });
    }
    const unused = notes
      .filter((note) => !additions.some((addition) => addition.note === note))
      .map(({ path, findings }) => ({
        path,
        reason:
          findings.length > 0
            ? 'None of its findings concerns a record by name, technology or subject.'
            : 'It has nothing under a heading such as "Findings".',
      }));
    return { applied: apply, decisions: await incorporate(call.workspace, additions, apply), unused };
  },
});
