import { type Command, InvalidArgumentError, Option } from 'commander';
import { permissionsFrom } from '../../catalog/pipeline/permissions.ts';
import { log, logAsServer } from '../../core/log.ts';
import type { ServerFactory } from '../../mcp/server.ts';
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

const STARTUP_MS = 1000;
const LAST_WRITES_MS = 2000;

function parseAddress(text: string): Address {
  const [, host = '127.0.0.1', port] = /^(?:\[?(.+?)\]?:)?(\d+)$/.exec(text) ?? [];
  if (!(Number(port) <= 65535))
    throw new InvalidArgumentError('Give a port, or a host and a port, such as 8000 or 127.0.0.1:8000.');
  return { host, port: Number(port) };
}

/** Left alone, V8 lets garbage grow to several times the live heap. A changed flag slows loading, so startup comes first. */
function keepHeapSmall(): void {
  setTimeout(async () => (await import('node:v8')).setFlagsFromString('--heap-growing-percent=20'), STARTUP_MS).unref();
}

/** The first signal lets calls finish, and a second ends the process at once. */
function stopOnSignal(stop: () => Promise<void>): void {
  let isStopping = false;
  const onSignal = async (): Promise<void> => {
    if (isStopping) process.exit(130);
    isStopping = true;
    await stop();
    // Left to end by itself, the process first writes its call history.
    setTimeout(() => process.exit(), LAST_WRITES_MS).unref();
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.removeAllListeners(signal).on(signal, onSignal);
}

async function serveTeam(factory: ServerFactory, address: Address): Promise<void> {
  const { serveOverHttp } = await import('../../mcp/http.ts');
  // A token that was read from a file often ends in a newline, which no header can hold.
  const [token, readToken] = [process.env.BYLAW_TOKEN?.trim(), process.env.BYLAW_READ_TOKEN?.trim()];
  const { port, stop } = await serveOverHttp(factory, { ...address, token, readToken });
  stopOnSignal(stop);
  logAsServer();
  const host = address.host.includes(':') ? `[${address.host}]` : address.host;
  log('info', `serving on http://${host}:${port}/mcp, and legacy SSE on /sse`);
}

async function serve(options: ServeOptions, command: Command): Promise<void> {
  const [{ serverFactory }, { serveOverStdio }] = await Promise.all([
    import('../../mcp/server.ts'),
    import('../../mcp/stdio.ts'),
  ]);
  keepHeapSmall();
  const access = accessOf(command);
  const address = options.http ?? (options.transport === 'sse' ? (options.port ?? parseAddress('8000')) : undefined);
  const factory = serverFactory({
    ...access,
    permissions: permissionsFrom(access),
    toolsets: options.toolsets,
    trustsClientRoot: !address,
  });
  return address ? serveTeam(factory, address) : serveOverStdio(factory);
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
