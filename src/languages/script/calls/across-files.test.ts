import { expect, test } from 'vitest';
import { createProject } from '../../../../test/support/project.ts';

const LIBRARY = {
  'tsconfig.json': '{"compilerOptions": {"paths": {"~/*": ["./*"]}}}',
  'mail/base.ts':
    'export class Base {\n  async send() { await post(); }\n  async close() {}\n  count() { return 1; }\n}\n',
  'mail/mailer.ts':
    "import { Base } from './base';\nexport class Mailer extends Base {}\nexport const mailer = new Mailer();\n",
  'mail/flush.ts': 'export default async function flush() { await post(); }\n',
  'mail/index.ts':
    "export * from './mailer';\nexport * from './index';\nexport { default as flushAll } from './flush';\n",
  'old.cjs': 'exports.purge = async () => { await post(); };\n',
};

test.each([
  ["import { mailer } from '~/mail';", 'mailer.send();', 'mail/base.ts'],
  ["import * as mail from './mail';", 'mail.flushAll();', 'mail/flush.ts'],
  ["import type { Mailer } from './mail';", 'given.send();', 'mail/base.ts'],
  ["const { purge } = require('./old.cjs');", 'purge();', 'old.cjs'],
  ["import { mailer } from '~/mail';", 'mailer.close(); mailer.count(); mailer.unknown();', undefined],
  ["import { flushAll } from './mail';", 'const flushAll = () => 1; flushAll();', undefined],
])('after %s, the promise of %s comes from %s', async (imports, call, source) => {
  const project = createProject({
    ...LIBRARY,
    'job.ts': `${imports}\nexport async function job(given: Mailer) {\n  ${call}\n  await next();\n}\n`,
  });
  const { violations } = await project.call('review_project', { paths: ['job.ts'] });
  expect(violations.filter(({ rule }) => rule === 'floating-promise')).toMatchObject(
    source ? [{ line: 3, severity: 'important', issue: expect.stringContaining(source) }] : [],
  );
});
