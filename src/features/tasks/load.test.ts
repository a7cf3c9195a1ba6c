import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { loadTasks } from './load.ts';
import { unblockedTasks } from './task.ts';

const TODO = `# Tasks

## High priority

- [x] Choose a queue <!-- task-id: T1 --> <!-- adr: 0003-queue -->
- [ ] Deploy it (depends on: T3)
  - [ ] Write the chart
- [ ] Write the consumer, as ADR-3 says
  <!-- task-id: T3 -->
  - **Priority:** critical
  - Depends on: T1
- a note

## Later

* [X] Old
1. [ ] ~~Rewrite it~~
- [ ] [low] Tidy [the docs](docs/a.md)

\`\`\`
- [ ] not a task
\`\`\`

<!--
- [ ] nor this
-->

### Rotate keys

**Status:** In progress
`;

const load = (text, name = 'TODO.md') => loadTasks(createProject({ [name]: text }).workspace);

test('a task takes the priority and the decision that are stated at its heading', async () => {
  const { tasks } = await load(
    '## Charts\n**Priority:** High  \n**ADR:** 3\n\n- [ ] Draw\n- [ ] Tint [low]\n\n### Axes\n\n- [ ] Scale\n\n## Export (P0)\n\n- [ ] Save\n',
  );
  expect(tasks.map(({ id, priority, adrs }) => `${id} ${priority} ${adrs}`)).toEqual([
    'draw high 3',
    'tint low 3',
    'scale high 3',
    'save critical ',
  ]);
});

test('reads ids, statuses, priorities, dependencies and decisions', async () => {
  const { tasks, problems } = await load(TODO);
  expect(problems).toEqual([]);
  expect(tasks).toMatchObject([
    { id: 'T1', title: 'Choose a queue', status: 'completed', priority: 'high', adrs: ['0003-queue'], line: 5 },
    { id: 'deploy-it', title: 'Deploy it', dependencies: ['T3'], blockedBy: ['T3'], section: 'High priority' },
    { title: 'Write the chart', parent: 'deploy-it' },
    { id: 'T3', priority: 'critical', dependencies: ['T1'], blockedBy: [], adrs: ['ADR-3'], line: 8 },
    { title: 'Old', status: 'completed', priority: 'medium' },
    { status: 'cancelled' },
    { title: 'Tidy [the docs](docs/a.md)', priority: 'low' },
    { title: 'Rotate keys', status: 'in_progress' },
  ]);
  expect(unblockedTasks(tasks).map(({ line }) => line)).toEqual([8, 18, 28]);
});

test('a BOM, CRLF and a lower-case name change nothing', async () => {
  const saved = await load(`\ufeff${TODO.replaceAll('\n', '\r\n')}`, 'todo.md');
  expect(saved.tasks.map((task) => ({ ...task, file: 'TODO.md' }))).toEqual((await load(TODO)).tasks);
});

test('a repeated id and an unknown dependency are reported', async () => {
  const { tasks, problems } = await load('- [ ] A <!-- id: x -->\n- [ ] B <!-- id: x; depends-on: y -->\n');
  expect(tasks).toMatchObject([{ id: 'x' }, { id: 'x-2', blockedBy: ['y'] }]);
  expect(problems.map(({ line }) => line)).toEqual([2, 2]);
});

test('there is no list without a file', async () => {
  expect(await loadTasks(createProject().workspace)).toBeUndefined();
});
