import { createClient } from '@redis/client';
import { BylawError } from '../../../core/errors.ts';
import { groupBy } from '../../../core/strings.ts';
import { type Column, type Connect, notARead, readPolicy, type Statement } from './session.ts';

const SAMPLED_KEYS = 1000;
const MOST_SCANS = 50;

function commandOf({ query, values }: Statement): string[] {
  const quoted = /"([^"]*)"|'([^']*)'|(\S+)/g;
  const words =
    typeof query === 'string' ? Array.from(query.matchAll(quoted), (match) => match[1] ?? match[2] ?? match[0]) : query;
  if (Array.isArray(words) && words.length > 0) return [...words, ...values].map(String);
  throw new BylawError('invalid_argument', 'parameters.query must be a Redis command.', [
    'Give it as text, or as a list such as ["GET", "key"].',
  ]);
}

export const connect: Connect = async (url, timeoutMs) => {
  const client = createClient({ url, RESP: 2, socket: { connectTimeout: timeoutMs, reconnectStrategy: false } });
  // A lost connection also fails the command under way, which reports it.
  client.on('error', () => {});
  await client.connect();
  const send = async (command: string[]): Promise<unknown[]> => [await client.sendCommand<unknown>(command)].flat();

  /** Redis has no schema, so this shows the kinds of key in a sample, with the part after the last colon left out. */
  const keyKinds = async (): Promise<Column[]> => {
    const keys: string[] = [];
    for (
      let cursor = '0', scans = 0;
      keys.length < SAMPLED_KEYS && scans < MOST_SCANS && (scans === 0 || cursor !== '0');
      scans++
    ) {
      const found = await client.scan(cursor, { COUNT: 200 });
      keys.push(...found.keys);
      cursor = found.cursor;
    }
    const kinds = [...groupBy(keys.sort(), (key) => key.replace(/:[^:]*$/, ':*'))];
    return Promise.all(kinds.map(async ([table, [name = '']]) => ({ table, name, type: await client.type(name) })));
  };

  return {
    version: async () => /redis_version:(\S+)/.exec(String(await send(['INFO', 'server'])))?.[1] ?? 'unknown',
    async isSuperuser() {
      // An account that may not ask about itself is not one.
      const account = await send(['ACL', 'WHOAMI'])
        .then(([name]) => send(['ACL', 'GETUSER', String(name)]))
        .catch((): unknown[] => []);
      return account.includes('+@all');
    },
    schema: keyKinds,
    keys: async () => [],
    async read(statement) {
      const command = commandOf(statement);
      const [name = '', subcommand] = command.map((word) => word.toLowerCase());
      const { reads = [] } = readPolicy().redis;
      if (reads.includes(name) || reads.includes(`${name} ${subcommand}`)) return send(command);
      throw notARead(
        name === 'keys'
          ? 'KEYS blocks the server, so use SCAN'
          : `${name.toUpperCase()} is not on the list of Redis commands that read`,
      );
    },
    explain: () =>
      Promise.reject(
        new BylawError('invalid_argument', 'Redis has no query plans to explain.', [
          'Use "query" with SLOWLOG GET or MEMORY USAGE.',
        ]),
      ),
    write: async (statement) => send(commandOf(statement)),
    close: async () => void (client.isOpen && client.destroy()),
  };
};
