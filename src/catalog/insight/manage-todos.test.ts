import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';

const TODO = `# Work

Some *prose*.  

## In progress

* [ ] Write the consumer [P2] (depends on: T1)
  that reads orders
    * [X] Sketch it
* [ ] Choose a queue
  <!-- task-id: T1 -->
  - **Priority:** low

More prose.

## Done

1. [x] Old
2. [ ] ~~Dropped~~`;

const RULE = '- id: no-requests\n  in: app/**\n  forbid-import: [requests]';
const violated = (more = {}) =>
  createProject({
    'docs/adr/0001-use-httpx.md': record('1. Use one client', { rules: RULE }),
    'app/a.py': 'import requests\n',
    ...more,
  });
const update = (project, id, fields) => project.call('manage_todos', { action: 'update', id, ...fields });
const CONSUMER = 'write-the-consumer-that-reads-orders';

test.each([
  ['T1', { status: 'done' }, '* [ ] Choose', '* [x] Choose'],
  ['T1', { priority: 'P0' }, '** low', '** critical'],
  ['T1', { status: 'pending' }, 'a queue', 'a queue <!-- status: pending -->'],
  ['T1', { title: 'Pick a broker' }, 'Choose a queue', 'Pick a broker'],
  [CONSUMER, { priority: 'high' }, '[P2]', '[high]'],
  [CONSUMER, { dependencies: ['Old', 't1'] }, 'on: T1', 'on: old, T1'],
  [CONSUMER, { dependencies: [] }, 'on: T1', 'on: none'],
  ['old', { title: 'Older' }, '[x] Old', '[x] Older <!-- task-id: old -->'],
  ['dropped', { status: 'pending' }, '~~Dropped~~', 'Dropped'],
  ['sketch-it', { status: 'completed' }, '', ''],
])('updating %s with %j changes only that', async (id, fields, from, to) => {
  const saved = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const project = createProject({ 'todo.md': saved(TODO) });
  expect((await update(project, id, fields)).todos).toMatchObject([{ id }]);
  expect(readFileSync(project.path('todo.md'), 'utf8')).toBe(saved(TODO.replace(from, to)));
});

test.each([
  [
    '- [ ] Old\n  words\n  Note: keep this\n',
    'old-words',
    { title: 'New' },
    '- [ ] New <!-- task-id: old-words -->\n  Note: keep this\n',
  ],
  [
    '- [ ] Warn of a (low) battery\n',
    'warn-of-a-low-battery',
    { priority: 'high' },
    '- [ ] Warn of a (low) battery <!-- priority: high -->\n',
  ],
])('an edit keeps the prose of %j', async (before, id, fields, after) => {
  const project = createProject({ 'TODO.md': before });
  await update(project, id, fields);
  expect(project.read('TODO.md')).toBe(after);
});

test('generates a task for each step of a record, though they start alike', async () => {
  const steps = ['orders', 'invoices'].map((table) => `- [ ] Move all of the old rows of the table of ${table}`);
  const project = createProject({ 'docs/adr/0001-move.md': record('1. Move', { decision: steps.join('\n') }) });
  expect((await project.call('manage_todos', { action: 'generate' })).todos).toHaveLength(2);
  expect((await project.call('manage_todos', { action: 'generate' })).todos).toEqual([]);
});

test.each([
  [{ section: 'in progress' }, '** low\n', '** low\n* [ ] New <!-- task-id: new -->\n'],
  [{ parent: CONSUMER }, 'Sketch it\n', 'Sketch it\n    * [ ] New <!-- task-id: new -->\n'],
  [{ parent: 'old' }, 'Old\n', 'Old\n   - [ ] New <!-- task-id: new -->\n'],
  [{ section: 'Done', status: 'completed' }, 'Dropped~~', 'Dropped~~\n3. [x] New <!-- task-id: new -->\n'],
  [{}, 'Dropped~~', 'Dropped~~\n\n## Backlog\n\n* [ ] New <!-- task-id: new -->\n'],
])('a task added with %j takes the style of its neighbours', async (fields, from, to) => {
  const project = createProject({ 'TODO.md': TODO });
  await project.call('manage_todos', { action: 'add', title: 'New', ...fields });
  expect(project.read('TODO.md')).toBe(TODO.replace(from, to));
});

test('a comment of several lines and a link survive an edit', async () => {
  const text = '- [ ] Read [it](http://x/(high)) <!-- id: w\n  depends-on: b -->\n- [ ] B\n- [ ] C\n';
  const project = createProject({ 'TODO.md': text });
  await update(project, 'w', { priority: 'low', dependencies: ['c'] });
  expect(project.read('TODO.md')).toBe(text.replace('<!--', '<!-- priority: low --> <!--').replace(': b', ': c'));
});

test('any title and note stay text', async () => {
  const piece = fc.constantFrom(
    'a',
    ' ',
    '\n',
    '<!--',
    '-->',
    'id: x',
    'Status: done',
    '(',
    ')',
    '[',
    ']',
    'high',
    '\\',
    '~~',
    '#',
    '[x] ',
    '<b>',
    '$&',
  );
  const words = fc
    .array(piece, { maxLength: 7 })
    .map((pieces) => pieces.join(''))
    .filter((text) => text.trim());
  for (const title of fc.sample(words, { seed: 7, numRuns: 60 })) {
    const project = createProject({ 'TODO.md': '- [ ] Before\n\nProse.\n' });
    const { todos, counts } = await project.call('manage_todos', { action: 'add', id: 'n', title, description: title });
    expect(todos).toMatchObject([
      { id: 'n', title: title.replace(/\s+/g, ' ').trim(), status: 'pending', priority: 'medium' },
    ]);
    expect(counts.total).toBe(2);
  }
});

test('calls that race all land, under distinct ids', async () => {
  const project = createProject();
  await Promise.all([1, 2, 3].map(() => project.call('manage_todos', { action: 'add', title: 'Same' })));
  const { todos } = await project.call('manage_todos', { action: 'list' });
  expect(todos.map(({ id }) => id)).toEqual(['same', 'same-2', 'same-3']);
});

test.each([
  [{ action: 'update', id: 'T1', dependencies: [CONSUMER] }, `cycle: ${CONSUMER} -> T1 -> ${CONSUMER}`],
  [{ action: 'update', id: 'T1', dependencies: ['T1'] }, 'cycle: T1 -> T1'],
  [{ action: 'update', id: 'T9', status: 'completed' }, 'There is no task "T9"'],
  [{ action: 'update', id: 'T1' }, 'update changes'],
  [{ action: 'add', title: 'A', adrs: [4] }, 'There is no decision record "4"'],
  [{ action: 'add', title: 'A', id: 't1' }, 'already a task'],
  [{ action: 'add' }, 'needs the argument title'],
  [{ action: 'list', todoPath: 'plans.md' }, 'There is no file plans.md'],
])('%j is refused, and changes nothing', async (args, message) => {
  const project = createProject({ 'TODO.md': TODO });
  expect((await project.fail('manage_todos', args)).message).toContain(message);
  expect(project.read('TODO.md')).toBe(TODO);
});

test('listing filters, and needs no permission to write', async () => {
  const project = createProject({ 'TODO.md': TODO }, { readOnly: true });
  const { todos } = await project.call('manage_todos', { action: 'list', status: 'in progress', priority: 'low' });
  expect(todos.map(({ id }) => id)).toEqual(['T1']);
  expect((await project.fail('manage_todos', { action: 'add', title: 'A' })).type).toBe('permission_denied');
});

test('tasks are generated from violations and records, once', async () => {
  const project = violated({
    'docs/adr/0002-cache.md': record('2. Cache pages', { status: 'Proposed' }),
    'docs/adr/0003-split.md': `${record('3. Split billing')}\n## Next steps\n\n- Move invoices\n- [x] Tell the team\n`,
    '.bylaw/rules/team.yaml': '- id: has-licence\n  require-file: LICENSE\n',
  });
  const { todos } = await project.call('manage_todos', { action: 'generate' });
  expect(todos.map(({ id, adrs }) => [id, ...adrs])).toEqual([
    ['fix-has-licence'],
    ['fix-0001-use-httpx', '0001-use-httpx'],
    ['decide-0002-cache', '0002-cache'],
    ['3-move-invoices', '0003-split'],
  ]);
  expect(project.read('TODO.md')).toContain('See app/a.py:1.');
  expect((await project.call('manage_todos', { action: 'generate' })).todos).toEqual([]);

  const clean = violated({ 'app/a.py': 'import os\n' });
  expect(await clean.call('manage_todos', { action: 'generate' })).toMatchObject({ file: null, todos: [] });
});

test('a ticked task is called out for as long as its decision is violated', async () => {
  const project = violated({
    'docs/adr/0002-soap.md': record('2. Use SOAP', { status: 'Rejected' }),
    'TODO.md': '## ADR-1\n\n- [ ] Drop requests\n\n## Other\n\n- [ ] Write the WSDL (adr: 2)\n- [x] Tidy\n',
  });
  const called = [{ id: 'drop-requests', decision: '0001-use-httpx', evidence: [{ file: 'app/a.py', line: 1 }] }];
  expect((await update(project, 'drop-requests', { status: 'completed' })).tickedButViolated).toMatchObject(called);
  expect(JSON.parse(await project.resource('adr://todo/drop-requests')).tickedButViolated).toMatchObject(called);
  expect(await project.call('compare_adr_progress')).toMatchObject({
    tickedButViolated: called,
    obsolete: [{ id: 'write-the-wsdl' }],
    done: [{ id: 'tidy' }],
    decisions: [{ progress: 'violated', done: ['drop-requests'] }, { progress: 'retired' }],
  });
  project.write({ 'app/a.py': 'import os\n' });
  expect(await project.call('compare_adr_progress')).toMatchObject({
    tickedButViolated: [],
    done: [{ id: 'drop-requests' }, { id: 'tidy' }],
    decisions: [{ progress: 'verified' }, {}],
  });
  expect(await createProject().call('compare_adr_progress')).toMatchObject({
    decisions: [],
    open: [],
    counts: { percentComplete: null },
  });
});

test('a section holds the tasks under its subheadings', async () => {
  const project = createProject({ 'TODO.md': '## Charts\n\n### Axes\n\n- [x] Scale\n\n## Export\n\n- [ ] Save\n' });
  expect((await project.call('manage_todos', { action: 'list', section: 'charts' })).todos).toMatchObject([
    { id: 'scale' },
  ]);
  const { components } = await project.call('smart_score', { operation: 'get_intent_scores', intentId: 'Charts' });
  expect(components.task_completion.score).toBe(100);
});
