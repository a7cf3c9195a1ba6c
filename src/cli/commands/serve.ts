import { type Command, InvalidArgumentError, Option } from 'commander';
import { permissionsFrom } from '../../catalog/pipeline/permissions.ts';
import { log } from '../../core/log.ts';
import { type AddCommand, accessOf, commaList, withPermissionOptions } from '../command.ts';

interface Address {
  host: string;
  port: number;
}

interface ServeOptions {
  toolsets?: string[];
  http?: Address;
  transport?: string;
  port?: Address;
}

function parseAddress(text: string): Address {
  const [, host = '127.0.0.1', port] = /^(?:\[?(.+?)\]?:)?(\d+)$/.exec(text) ?? [];
  if (!(Number(port) <= 65535))
    throw new InvalidArgumentError('Give a port, or a host and a port, such as 8000 or 127.0.0.1:8000.');
  return { host, port: Number(port) };
}

async function serve(options: ServeOptions, command: Command): Promise<void> {
  const [{ serverFactory }, { serveOverStdio }] = await Promise.all([
    import('../../mcp/server.ts'),
    import('../../mcp/stdio.ts'),
  ]);
  const access = accessOf(command);
  const address = options.http ?? (options.transport === 'sse' ? (options.port ?? parseAddress('8000')) : undefined);
  const factory = serverFactory({
    ...access,
    permissions: permissionsFrom(access),
    toolsets: options.toolsets,
    trustsClientRoot: !address,
  });
  if (!address) return serveOverStdio(factory);

  const { serveOverHttp } = await import('../../mcp/http.ts');
  const server = await serveOverHttp(factory, { ...address, token: process.env.BYLAW_TOKEN || undefined });
  const bound = server.address();
  const host = address.host.includes(':') ? `[${address.host}]` : address.host;
  log(
    'info',
    `serving on http://${host}:${typeof bound === 'object' ? bound?.port : address.port}/mcp, and legacy SSE on /sse`,
  );
}

export const addServe: AddCommand = (program) => {
  withPermissionOptions(program.command('serve'))
    .description('serve MCP on stdio, or over HTTP')
    .option('--toolsets <names>', 'the toolsets to list, "default" or "all"', commaList)
    .option('--http <[host:]port>', 'serve /mcp and /sse over HTTP, on loopback unless a host is given', parseAddress)
    // The spelling of mcp-experts, which Bylaw replaces.
    .addOption(new Option('--transport <name>').choices(['stdio', 'sse']).hideHelp())
    .addOption(new Option('--port <port>').argParser(parseAddress).hideHelp())
    .action(serve);
};
