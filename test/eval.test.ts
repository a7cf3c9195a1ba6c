import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { packagePath } from '../src/core/package.ts';
import { createProject } from './support/project.ts';

const evaluate = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'eval/run.ts', ...args], { cwd: packagePath(), encoding: 'utf8' });

test('a solution passes only if it mends the data, and not the schema', () => {
  const project = createProject();
  const grade = () => evaluate('--grade', project.root, 'schema-unknown-value');
  expect(evaluate('--seed', project.root, 'schema-unknown-value').stdout).toContain('The elements are worn');
  const schema = project.read('schemas/state.schema.json');
  project.write({ 'schemas/state.schema.json': '{}' });
  expect(grade()).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('not allowed: schemas/state.schema.json'),
  });
  project.write({
    'schemas/state.schema.json': schema,
    'data/state.yaml': project.read('data/state.yaml').replace('tired', 'worn'),
  });
  expect(grade().status).toBe(0);
});

test('a scenario of your own fails when the tools catch something else, or its solution does not work', () => {
  const { root } = createProject({
    'scenario.yaml': 'task: Mend it\nexample: knowledge-base\nfinds: [other]\nsolution: [{file: a.txt, write: a}]',
    'files/data/note.md': 'See DOC-0009.',
  });
  const { status, stdout } = evaluate(root);
  expect(status).toBe(1);
  expect(stdout).toMatch(/not caught: other\s+not expected: link data\/note.md:1 DOC-0009\s+not solved: link/);
});
