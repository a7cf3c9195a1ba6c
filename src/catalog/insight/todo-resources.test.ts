import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';

const read = async (project, uri) => JSON.parse(await project.resource(uri));

test('the list links tasks to records, and counts them', async () => {
  const project = createProject({
    'docs/adr/0001-use-a-queue.md': record('1. Use a queue'),
    'Todo.md': `- [X] Choose it, see [the record](docs/adr/0001-use-a-queue.md#decision) <!-- id: a/1 -->
* [ ] Write the consumer (depends on: a/1) (adr: 1, 9)
* [ ] Deploy (depends on: Write the consumer)
`,
  });
  const { file, todos, counts, problems } = await read(project, 'adr://todo_list');
  expect(file).toBe('Todo.md');
  expect(counts).toMatchObject({ total: 3, open: 2, completed: 1, blocked: 1, percentComplete: 33 });
  expect(todos.map(({ ready, decisions }) => [ready, decisions.map(({ id }) => id)])).toEqual([
    [false, ['0001-use-a-queue']],
    [true, ['0001-use-a-queue']],
    [false, []],
  ]);
  expect(problems).toEqual([{ line: 2, message: 'this task cites "9", which is no decision record.' }]);
  expect(await read(project, todos[0].uri)).toMatchObject({ id: 'a/1', status: 'completed' });
  expect(await read(project, todos[1].uri)).toMatchObject({ blocks: ['deploy'] });
  await expect(project.resource('adr://todo/deplyo')).rejects.toThrow('There is no task "deplyo"');
});

test('an empty project has no tasks and no percentage', async () => {
  expect(await read(createProject(), 'adr://todo_list')).toMatchObject({
    file: null,
    todos: [],
    counts: { percentComplete: null },
  });
});

test('a cycle is named, and the rest of the list stays readable', async () => {
  const project = createProject({ 'TODO.md': '- [ ] C\n- [ ] A (depends on: b)\n- [ ] B (depends on: a)\n' });
  expect((await read(project, 'adr://todo_list')).problems).toMatchObject([{ line: 2, cycle: ['a', 'b', 'a'] }]);
  await expect(project.resource('adr://todo/b')).rejects.toThrow(/^TODO.md:2: .* cycle: a -> b -> a\.$/);
  expect((await read(project, 'adr://todo/c')).ready).toBe(true);
});
