import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';
import { requestVerbs } from '../chains/wish.ts';
import { toolPhrases } from '../gateway/search.ts';
import { catalog } from '../index.ts';

const TOOL = 'tool_chain_orchestrator';
const FILES = {
  'docs/adr/0001-log.md': record('1. Log', { rules: '- id: no-print\n  in: "*.py"\n  forbid-text: print' }),
  'app.py': 'print(1)\n',
};
const execute = (steps) => ({ steps, executionMode: 'plan_and_execute' });
const COPY = [
  { id: 'read', tool: 'read_file', arguments: { path: 'app.py' } },
  { id: 'write', tool: 'write_file', arguments: { path: 'copy.py', contents: '$read.content' } },
];

test('a step takes values from earlier results', async () => {
  const { completed, steps } = await createProject(FILES).call(
    TOOL,
    execute([
      { id: 'find', tool: 'discover_existing_adrs' },
      { id: 'check', tool: 'validate_adr', arguments: { adrPath: '$find.adrs[0].path' } },
      { id: 'review', tool: 'review_project', arguments: { paths: '$check.violations.*.file' } },
      { id: 'text', tool: 'analyze_content_security', arguments: { content: '$$find.adrs' } },
    ]),
  );
  expect(completed).toBe(true);
  expect(steps[2].result.violations).toContainEqual(expect.objectContaining({ rule: 'no-print', file: 'app.py' }));
});

test('a long value is passed on whole', async () => {
  const project = createProject({ 'app.py': 'x = 1\n'.repeat(20_000) });
  expect((await project.call(TOOL, execute(COPY))).completed).toBe(true);
  expect(project.read('copy.py')).toBe(project.read('app.py'));
});

test('a failure stops the chain, and keeps what was done', async () => {
  const project = createProject(FILES);
  const { completed, steps } = await project.call(
    TOOL,
    execute([
      { id: 'find', tool: 'discover_existing_adrs' },
      { id: 'check', tool: 'validate_adr', arguments: { adrPath: '$find.adrs.5.path' } },
      ...COPY,
    ]),
  );
  expect([completed, ...steps.map(({ status }) => status)]).toEqual([false, 'done', 'failed', 'skipped', 'skipped']);
  expect(steps[1].error.message).toContain('no "5" in a list of 1');
  expect(existsSync(project.path('copy.py'))).toBe(false);
});

test.each([
  [{ id: 'b', tool: 'read_fiel' }, 'no tool named'],
  [{ id: 'read', tool: 'list_roots' }, 'Two steps'],
  [{ id: 'b', tool: 'read_file' }, 'path'],
  [{ id: 'b', tool: 'read_file', arguments: { path: '$later.path' } }, 'no earlier step'],
  [{ id: 'b', tool: 'read_file', arguments: { path: '$read.contnet' } }, 'no field of read_file'],
  [{ id: 'b', tool: 'read_file', arguments: { path: '$read.content', offset: 'x' } }, 'offset'],
  [{ id: 'b', tool: 'use_write_tool', arguments: { name: TOOL } }, 'runs other tools'],
  [{ id: 'b', tool: 'run_executable', arguments: { path: '$read.content' } }, '--allow-exec'],
])('%j is found wrong before anything runs', async (step, words) => {
  const project = createProject(FILES);
  const { valid, problems } = await project.call(TOOL, { steps: [...COPY, step], executionMode: 'validate_plan' });
  expect([valid, problems]).toMatchObject([false, [{ step: step.id, message: expect.stringContaining(words) }]]);
  expect((await project.fail(TOOL, execute([...COPY, step]))).message).toContain('No step ran');
  expect(existsSync(project.path('copy.py'))).toBe(false);
});

test('a chain has no more permissions than its caller', async () => {
  const [open, readOnly] = [createProject(FILES), createProject(FILES, { readOnly: true })];
  expect((await open.fail('use_tool', { name: TOOL, arguments: execute(COPY) })).type).toBe('permission_denied');
  expect((await readOnly.fail(TOOL, execute(COPY))).message).toContain('--read-only');
  expect((await readOnly.call(TOOL, execute(COPY.slice(0, 1)))).completed).toBe(true);
});

test('a request in words becomes steps, which run if they only read', async () => {
  const project = createProject(FILES);
  const plan = (userRequest) => project.call(TOOL, { userRequest, executionMode: 'plan_and_execute' });
  const { steps, completed } = await plan('Validate all ADRs, then read app.py and show the best practice categories');
  expect(steps).toMatchObject([
    { tool: 'validate_all_adrs', result: { valid: false } },
    { tool: 'read_file', arguments: { path: 'app.py' } },
    { tool: 'list_categories' },
  ]);
  expect(completed).toBe(true);
  expect(await plan('apply the fixes')).toMatchObject({
    completed: false,
    steps: [{ tool: 'apply_fixes', status: 'planned' }],
    warnings: [expect.stringContaining('only if it just reads')],
  });
  expect(await plan('xyzzy')).toMatchObject({ valid: false, steps: [] });
});

test.each([
  ['Why do we log?', [{ tool: 'perform_research', arguments: { question: 'Why do we log?' } }]],
  ['search the code for timeout', [{ tool: 'search_codebase', arguments: { query: 'timeout' } }]],
  ['scan for secrets', [{ tool: 'review_project' }]],
  ['review the uncommitted changes', [{ tool: 'review_project', arguments: { changed: true } }]],
  ['generate a todo list', [{ tool: 'manage_todos', arguments: { action: 'generate' } }]],
  ['show the git status and recent commits', [{ tool: 'git_status' }, { tool: 'git_log' }]],
  [
    'review app.py and tell me what governs it',
    [{ arguments: { paths: ['app.py'] } }, { tool: 'get_architectural_context', arguments: { filePath: 'app.py' } }],
  ],
])('"%s" is planned', async (userRequest, steps) => {
  expect(await createProject(FILES).call(TOOL, { userRequest })).toMatchObject({ valid: true, steps });
});

test('the files that one wish finds are those of the next, and none are not all', async () => {
  const project = createProject({ ...FILES, 'mail.py': 'def send_welcome_email():\n    print(2)\n' });
  const run = (sought) =>
    project.call(TOOL, {
      userRequest: `Find all places that ${sought} and then review those files`,
      executionMode: 'plan_and_execute',
    });
  expect((await run('send email')).steps).toMatchObject([
    { tool: 'search_codebase' },
    { tool: 'review_project', result: { files: 1, violations: [{ file: 'mail.py' }] } },
  ]);
  expect((await run('charge cards')).steps.map(({ status }) => status)).toEqual(['done', 'skipped']);
});

test.each([
  ['show what the automatic fixes would be', [], 1],
  ['review app.py, but do not fix or commit anything', ['review_project'], 0],
  ['review app.py and never fix and commit', ['review_project'], 1],
  ['delete the old files', [], 1],
  ['fix the login bug', [], 1],
  ['order a pizza and fix those', [], 2],
  ['review app.py and fix the findings', ['review_project', 'apply_fixes'], 0],
])('"%s" gives %j, and says what was not understood', async (userRequest, tools, missed) => {
  const { steps, notUnderstood, valid } = await createProject(FILES).call(TOOL, { userRequest });
  expect(steps).toMatchObject(tools.map((tool) => ({ tool, arguments: { paths: ['app.py'] } })));
  expect([notUnderstood.length, valid]).toEqual([missed, missed === 0]);
});

test('every phrase and verb belongs to a tool', () => {
  expect(catalog.tools.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(requestVerbs().changing)));
  expect(catalog.tools.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(toolPhrases())));
});

test('on a replica a chain may write to memory, and is refused whole if it would write a file', async () => {
  const project = createProject(FILES);
  project.request.permissions = { ...project.request.permissions, restriction: 'replica' };
  const entities = [{ name: 'Shop', entityType: 'service', observations: [] }];
  const remember = { id: 'note', tool: 'create_entities', arguments: { entities } };
  expect((await project.fail(TOOL, execute([remember, ...COPY]))).message).toMatch(/No step ran.*stranded/);
  expect((await project.call(TOOL, execute([remember]))).completed).toBe(true);
});
