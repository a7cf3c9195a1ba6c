import { text as readAll } from 'node:stream/consumers';
import type { Command } from 'commander';
import { type AddCommand, printResultOrError, withPermissionOptions } from '../command.ts';

async function call(tool: string, json: string, command: Command): Promise<unknown> {
  const [{ callTool }, { parseJson }, { requestOf }] = await Promise.all([
    import('../../catalog/pipeline/call-tool.ts'),
    import('../../core/documents/json.ts'),
    import('../request.ts'),
  ]);
  const args = parseJson(json === '-' ? await readAll(process.stdin) : json, 'arguments');
  return callTool(tool, args.value, requestOf(command));
}

export const addCall: AddCommand = (program, exit) => {
  withPermissionOptions(program.command('call'))
    .description('call any tool, and print its result as JSON')
    .argument('<tool>', "the tool's name")
    .argument('[json]', 'its arguments as a JSON object, or - to read them from stdin', '{}')
    .action(async (tool: string, json: string, _options: object, command: Command) =>
      exit(await printResultOrError(call(tool, json, command))),
    );
};
