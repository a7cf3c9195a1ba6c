import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { afterAll, beforeAll } from 'vitest';
import { freePort, startService } from './servers.ts';

const NOBODY = 65_534;

/** Runs statements on a connection of their own, and gives the rows. */
export async function sql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Sets up a real server in a folder. `stop('SIGQUIT')` is a crash, from which `start` recovers. */
export async function startPostgresql(folder, port) {
  const bin = join('/usr/lib/postgresql', readdirSync('/usr/lib/postgresql').sort().at(-1), 'bin');
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  const user = { cwd: folder, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  const initdb = ['-D', 'data', '-U', 'admin', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  execFileSync(join(bin, 'initdb'), initdb, { ...user, stdio: 'pipe' });

  const url = `postgresql://admin@127.0.0.1:${port}/postgres`;
  const args = ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', folder, '-F'];
  let end = null;
  const start = async () => {
    end = await startService(port, join(bin, 'postgres'), args, user);
    // It listens a moment before it takes logins.
    for (let tries = 0; tries < 600 && !(await sql(url, 'SELECT 1').catch(() => false)); tries++) await sleep(100);
  };
  await start();
  return { url, start, stop: (signal = 'SIGINT') => end(signal) };
}

/** One server for the tests of a file or a group. `create` gives the URL of a new, empty database. */
export function usePostgresql() {
  let folder = '';
  let count = 0;
  const server = {
    async create() {
      await sql(server.url, `CREATE DATABASE test_${++count}`);
      return server.url.replace(/postgres$/, `test_${count}`);
    },
  };
  beforeAll(async () => {
    // Outside the tests' own scratch folder, which is closed to the user that PostgreSQL runs as.
    folder = mkdtempSync('/tmp/bylaw-postgresql-');
    Object.assign(server, await startPostgresql(folder, await freePort()));
  });
  afterAll(async () => {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  });
  return server;
}
