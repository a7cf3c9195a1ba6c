import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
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
  output: { path: z.string(), created: z.boolean(), hash: z.string() },
  effects: ['write'],
  async run({ path, contents, ifMatch }, { workspace }) {
    let created = false;
    await workspace.update(path, (current) => {
      if (ifMatch !== undefined && ifMatch !== current?.hash) {
        throw new BylawError('conflict', `${path} has changed since it was read, so it was not written.`, [
          'Read it again, redo your change, and pass the new hash.',
        ]);
      }
      created = !current;
      return contents;
    });
    return { path, created, hash: workspace.read(path, 'readBytes').hash };
  },
});
