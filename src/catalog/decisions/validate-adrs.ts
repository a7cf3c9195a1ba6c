import { posix } from 'node:path';
import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import { findingSchema } from '../../core/finding.ts';
import { type Bylaws, loadTriedBylaws } from '../../features/compliance/bylaws.ts';
import { validateDecisions } from '../../features/compliance/validate.ts';
import { findAdr } from '../../features/decisions/find.ts';
import { problemSchema } from '../../features/decisions/lint/problem.ts';
import { defineTool } from '../tool.ts';
import { adrDirectory } from './arguments.ts';

const output = {
  valid: z.boolean(),
  problems: z.array(problemSchema),
  violations: z.array(findingSchema),
  records: z.int(),
};

function holds({ adrs, skipped }: Bylaws, file: string): boolean {
  return [...adrs, ...skipped].some(({ path }) => path === file);
}

export const validateAdr = defineTool({
  name: 'validate_adr',
  title: 'Check a decision record',
  description:
    'Check one decision record (ADR) for missing sections, dead links, an unclear status or date and broken or stale rules, and the code against its rules.',
  input: { adrPath: z.string().describe('The path, the id or the number.') },
  unlisted: { adrDirectory },
  aliases: { id: 'adrPath', path: 'adrPath' },
  ignored: ['includeEnvironmentCheck', 'confidenceThreshold'],
  paths: ['adrPath', 'adrDirectory'],
  output,
  async run({ adrPath, adrDirectory: directory }, call) {
    const { workspace } = call;
    const isFile = workspace.stat(adrPath)?.isFile();
    const found = await loadTriedBylaws(workspace, { ...call, directory });
    // A file that is named is checked, wherever it lies.
    const bylaws =
      isFile && !holds(found, adrPath)
        ? await loadTriedBylaws(workspace, { ...call, directory: posix.dirname(adrPath) })
        : found;
    if (isFile && !holds(bylaws, adrPath)) {
      throw new BylawError('invalid_argument', `${adrPath} is not a document that Bylaw reads.`, [
        'Name a Markdown, AsciiDoc or reStructuredText file that .gitignore does not exclude.',
      ]);
    }
    return validateDecisions(workspace, bylaws, call, isFile ? adrPath : findAdr(bylaws.adrs, adrPath).path);
  },
});

export const validateAllAdrs = defineTool({
  name: 'validate_all_adrs',
  title: 'Check all decision records',
  description: 'Check every ADR (sections, links, numbers, statuses, rules), and the code against their rules.',
  // It makes room for the knowledge base's tools, within the 30 that clients take well.
  listed: 'without a knowledge base',
  input: {},
  unlisted: { adrDirectory },
  ignored: ['includeEnvironmentCheck', 'minConfidence'],
  paths: ['adrDirectory'],
  output,
  async run({ adrDirectory: directory }, call) {
    return validateDecisions(call.workspace, await loadTriedBylaws(call.workspace, { ...call, directory }), call);
  },
});
