import * as z from 'zod';
import { adrSchema, summarize } from '../../features/decisions/summary.ts';
import { changeStatus } from '../../features/decisions/write/change-status.ts';
import { defineTool } from '../tool.ts';
import { adrDirectory, adrId, anyCase } from './arguments.ts';

export const updateAdrStatus = defineTool({
  name: 'update_adr_status',
  title: "Change a decision's status",
  description:
    'Accept, reject, deprecate or supersede a decision record (ADR). Only status and link lines change. Accepting a record retires those that it supersedes.',
  input: {
    id: adrId.describe('The id or the number.'),
    status: anyCase(adrSchema.shape.status.exclude(['unknown'])),
    supersededBy: adrId.optional().describe('The record that replaces it.'),
  },
  unlisted: { adrDirectory },
  aliases: { adrId: 'id' },
  paths: ['adrDirectory'],
  output: { adr: adrSchema, changed: z.array(z.string()).describe('The files that were written.') },
  effects: ['write'],
  async run({ adrDirectory: directory, ...change }, call) {
    const { adr, changed } = await changeStatus(call.workspace, change, { ...call, directory });
    return { adr: summarize(adr), changed };
  },
});
