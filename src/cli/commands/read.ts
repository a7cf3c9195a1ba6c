import type { Command } from 'commander';
import { reportError } from '../../core/errors.ts';
import { type AddCommand, EXIT, withPermissionOptions } from '../command.ts';
import { printJson } from '../terminal.ts';

async function read(uri: string, command: Command): Promise<unknown> {
  const [{ readResource }, { requestOf }] = await Promise.all([
    import('../../catalog/pipeline/resources/read.ts'),
    import('../request.ts'),
  ]);
  const { meta, ...content } = await readResource(uri, requestOf(command));
  return { ...(content.mimeType === 'application/json' ? JSON.parse(content.text) : content), _meta: meta };
}

export const addRead: AddCommand = (program, exit) => {
  withPermissionOptions(program.command('read'))
    .description('read any resource, and print it as JSON')
    .argument('<uri>', "the resource's URI")
    .action(async (uri: string, _options: object, command: Command) => {
      try {
        printJson(await read(uri, command));
      } catch (error) {
        printJson({ error: reportError(error) });
        exit(EXIT.error);
      }
    });
};
