import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';

const USE = 'expire_sessions(store)  # expired sessions expire\n';
const ASIDE = [
  'tests/test_sessions.py',
  'vendor/lib/sessions.py',
  'locale/de/django.po',
  'docs/de/sessions.md',
  'CHANGELOG.md',
];
const project = createProject({
  ...Object.fromEntries(ASIDE.map((path) => [path, USE])),
  'shop/cleanup.py': 'import time\n\n\ndef expire_sessions(store):\n    store.drop(before=time.time())\n',
  'shop/cron.py': 'def nightly(store):\n    expire_sessions(store)\n',
  'docs/accounts.md': '# Accounts\n\n## When sessions expire\n\nA session expires after a day.\n',
  'docs/admin.md': '# Sessions\n\nAn admin can expire any session.\n',
  'docs/long.md': '## Idle sessions\n\nIdle sessions may expire.\n\n'.repeat(9),
});
const ask = (question, more) => project.call('perform_research', { question, ...more });

test('definitions and docs come before uses, tests, translations and copied code', async () => {
  const files = (await ask('How do sessions expire?', { limit: 30 })).passages.map(({ file }) => file);
  expect(files.slice(0, 3)).toEqual(expect.arrayContaining(['docs/accounts.md', 'shop/cleanup.py']));
  expect(files.slice(0, 5).filter((file) => [...ASIDE, 'shop/cron.py'].includes(file))).toEqual([]);
  expect(files.filter((file) => file === 'docs/long.md')).toHaveLength(2);
});

test('five passages come first, and the rest on the next page', async () => {
  const { passages, nextCursor, total } = await ask('How do sessions expire?');
  expect(passages).toHaveLength(5);
  expect((await ask('How do sessions expire?', { cursor: nextCursor, limit: 30 })).passages).toHaveLength(total - 5);
});

test('one stray word of a question is no answer', async () => {
  expect(await ask('Which day is the village fair?')).toMatchObject({ passages: [], notFound: ['village', 'fair'] });
});
