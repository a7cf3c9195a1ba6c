import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../src/core/package.ts';
import { freePort, startService } from './servers.ts';

/** Runs deploy/nginx.conf, with only its addresses changed, until the test ends. Gives its origin. */
export async function startNginx(replicaOrigins) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'nginx-')), await freePort()];
  const site = readFileSync(packagePath('deploy', 'nginx.conf'), 'utf8')
    .replace(/replica-(\d):8000/g, (_address, number) => new URL(replicaOrigins[number - 1]).host)
    .replace('listen 8080', `listen 127.0.0.1:${port}`);
  const ownFolders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  const main = `daemon off; user ${userInfo().username}; pid nginx.pid; error_log stderr; events { worker_connections 1024; }`;
  writeFileSync(join(folder, 'nginx.conf'), `${main}\nhttp {\naccess_log off; ${ownFolders.join(' ')}\n${site}}\n`);
  const stop = await startService(port, '/usr/sbin/nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  onTestFinished(() => stop());
  return `http://127.0.0.1:${port}`;
}
