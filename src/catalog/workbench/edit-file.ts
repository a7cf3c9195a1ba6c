import * as z from 'zod';
import { unifiedDiff } from '../../core/diff.ts';
import { BylawError } from '../../core/errors.ts';
import { findingSchema } from '../../core/finding.ts';
import { sha256 } from '../../core/strings.ts';
import { encodeText } from '../../core/workspace/encoding.ts';
import type { TextFile } from '../../core/workspace/text-file.ts';
import { reviewChange } from '../../features/review/unsaved.ts';
import { refuseMaskOverSecret } from '../../features/secrets/write-guard.ts';
import { applyReplacements, replacementSchema } from '../../features/workbench/edit.ts';
import { textAsShown } from '../../features/workbench/masking.ts';
import { defineTool } from '../tool.ts';

export const editFile = defineTool({
  name: 'edit_file',
  title: 'Edit a file',
  description:
    'Replace pieces of text in a file, all or none. Each oldText must match exactly once. Gives the diff, and the findings that the change introduced.',
  listed: true,
  input: {
    path: z.string(),
    edits: z.array(replacementSchema).min(1).max(1000),
    dryRun: z.boolean().optional().describe('Give the diff and the findings without writing.'),
    ifMatch: z.string().optional().describe('The hash from read_file: refuse if the file has changed since.'),
  },
  aliases: { filePath: 'path' },
  paths: ['path'],
  output: {
    path: z.string(),
    written: z.boolean(),
    hash: z.string().describe('Of the file as the call left it.'),
    diff: z.string(),
    violations: z.array(findingSchema).describe('The findings that the change introduced.'),
  },
  effects: ['write'],
  effectsOf: ({ dryRun }) => (dryRun ? [] : ['write']),
  async run({ path, edits, dryRun, ifMatch }, call) {
    const { workspace } = call;
    let before = workspace.read(path, 'readBytes');
    let after = before.text;
    const edit = async (current: TextFile | undefined): Promise<string> => {
      if (!current || (ifMatch !== undefined && ifMatch !== current.hash)) {
        throw new BylawError('conflict', `${path} has changed since it was read, so it was not edited.`, [
          'Read it again, and pass the new hash.',
        ]);
      }
      before = current;
      after = await applyReplacements(current.text, edits, path);
      await refuseMaskOverSecret(workspace, current, after, call);
      return after;
    };
    if (dryRun) await edit(before);
    const written = !dryRun && (await workspace.update(path, edit));
    const shown = textAsShown(workspace, call);
    return {
      path,
      written,
      hash: written ? sha256(encodeText(after, before.encoding, path)) : before.hash,
      diff: unifiedDiff(path, await shown(before.text, path), await shown(after, path)),
      violations: await reviewChange(workspace, path, before.text, after, call),
    };
  },
});
