import type { Command } from 'commander';
import { type AddCommand, printResultOrError, withPermissionOptions } from '../command.ts';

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
    .action(async (uri: string, _options: object, command: Command) =>
      exit(await printResultOrError(read(uri, command))),
    );
};
