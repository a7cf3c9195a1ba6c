import type { Control } from '../../../core/async.ts';
import { eitherSignal } from '../../../core/async.ts';
import { BylawError, cancelled, errorCode } from '../../../core/errors.ts';
import { limit, overLimit } from '../../../core/limits.ts';
import { maskSecrets } from '../../secrets/mask.ts';
import type { Connect, Session } from './session.ts';

export const DATABASES = ['postgresql', 'mysql', 'mariadb', 'redis', 'mongodb'] as const;
export type Database = (typeof DATABASES)[number];

interface Driver {
  variable: string;
  example: string;
  load(): Promise<{ connect: Connect }>;
}

const MYSQL: Driver = {
  variable: 'BYLAW_MYSQL_URL',
  example: 'mysql://USER:PASSWORD@HOST:3306/DATABASE',
  load: () => import('./mysql.ts'),
};
const DRIVERS: Record<Database, Driver> = {
  postgresql: {
    variable: 'BYLAW_POSTGRESQL_URL',
    example: 'postgresql://USER:PASSWORD@HOST:5432/DATABASE',
    load: () => import('./postgresql.ts'),
  },
  mysql: MYSQL,
  mariadb: MYSQL,
  redis: {
    variable: 'BYLAW_REDIS_URL',
    example: 'redis://USER:PASSWORD@HOST:6379/0',
    load: () => import('./redis.ts'),
  },
  mongodb: {
    variable: 'BYLAW_MONGODB_URL',
    example: 'mongodb://USER:PASSWORD@HOST:27017/DATABASE',
    load: () => import('./mongodb.ts'),
  },
};

/** The server's own timeout should fire first, because it says more. */
const GRACE_MS = 1000;

/** Only Bylaw's own variables count: a `DATABASE_URL` that happens to be set must not open production to an agent. */
export function connectionUrl(database: Database): string {
  const { variable, example } = DRIVERS[database];
  const url = process.env[variable];
  if (url?.includes('://')) return url;
  throw new BylawError(
    'unavailable',
    `${variable} is ${url ? 'not a URL' : 'not set'}, so there is no ${database} connection.`,
    [`Set ${variable} to ${example} in the server's environment, for an account that can only read.`],
  );
}

async function explained(error: unknown, database: Database, url: string, isConnected: boolean): Promise<unknown> {
  if (error instanceof BylawError || !(error instanceof Error)) return error;
  const password = /:\/\/[^:/]*:(.+)@/.exec(url)?.[1];
  const said = error.message || errorCode(error) || error.name;
  const reason = await maskSecrets(password ? said.replaceAll(password, '***') : said);
  return isConnected
    ? new BylawError('invalid_argument', `${database} answered: ${reason}`, [
        'Check the statement against the action "schema".',
      ])
    : new BylawError('unavailable', `Could not connect to ${database}: ${reason}`, [
        `Check ${DRIVERS[database].variable}, and that the server is running.`,
      ]);
}

/** Runs `work` on a connection of its own, which ends with it, with the time limit, or with the call. */
export async function withSession<Result>(
  database: Database,
  { signal, warn }: Control,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const url = connectionUrl(database);
  const { connect } = await DRIVERS[database].load();
  const deadline = eitherSignal(AbortSignal.timeout(limit('processMs') + GRACE_MS), signal);
  const stopped = new Promise<never>((_resolve, reject) =>
    deadline.addEventListener('abort', () =>
      reject(signal?.aborted ? cancelled() : overLimit('processMs', `The time that ${database} took`)),
    ),
  );
  const opening = connect(url, limit('processMs'));
  let isConnected = false;
  const run = async (): Promise<Result> => {
    const session = await opening;
    isConnected = true;
    if (await session.isSuperuser())
      warn?.(`${DRIVERS[database].variable} connects as a superuser. Use an account that can only read.`);
    return work(session);
  };
  try {
    return await Promise.race([run(), stopped]);
  } catch (error) {
    throw await explained(error, database, url, isConnected);
  } finally {
    opening.then((session) => session.close()).catch(() => {});
  }
}
