import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import { findingSchema } from '../../core/finding.ts';
import { reviewChange } from '../../features/review/unsaved.ts';
import { refuseMaskOverSecret } from '../../features/secrets/write-guard.ts';
import { defineTool } from '../tool.ts';

export const writeFile = defineTool({
  name: 'write_file',
  title: 'Write a file',
  description: 'Write a file atomically, making its folders. Gives the findings that the change introduced.',
  listed: true,
  input: {
    path: z.string(),
    contents: z.string(),
    ifMatch: z.string().optional().describe('The hash from read_file: refuse if the file has changed since.'),
  },
  aliases: { content: 'contents', filePath: 'path' },
  paths: ['path'],
  output: {
    path: z.string(),
    created: z.boolean(),
    hash: z.string(),
    violations: z.array(findingSchema).describe('The findings that the change introduced.'),
  },
  effects: ['write'],
  async run({ path, contents, ifMatch }, call) {
    const { workspace } = call;
    let before: string | undefined;
    await workspace.update(path, async (current) => {
      if (ifMatch !== undefined && ifMatch !== current?.hash) {
        throw new BylawError('conflict', `${path} has changed since it was read, so it was not written.`, [
          'Read it again, redo your change, and pass the new hash.',
        ]);
      }
      await refuseMaskOverSecret(workspace, current, contents, call);
      before = current?.text;
      return contents;
    });
    const { text, hash } = workspace.read(path, 'readBytes');
    return {
      path,
      created: before === undefined,
      hash,
      violations: await reviewChange(workspace, path, before, text, call),
    };
  },
});
