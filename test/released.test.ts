// The files in fixtures/released were written by the first release. Add to them after a release, and never edit them.
import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../src/core/package.ts';
import { createProject } from './support/project.ts';
import { currentSurface } from './support/surface.ts';

const fixture = (name) => packagePath('test', 'fixtures', 'released', name);
const released = (name) => JSON.parse(readFileSync(fixture(name), 'utf8'));

/** What a program written for `before` would miss in `now`. */
function breaksOf(before, now) {
  return Object.entries(before).flatMap(([name, { takes = [], needs = [], gives = [] }]) => {
    if (!now[name]) return `${name} is gone`;
    // A new, optional argument may have required parts.
    const couldBeSent = (field) => !field.includes('.') || takes.includes(field.replace(/\.[^.]+$/, ''));
    return [
      ...takes.filter((field) => !now[name].takes.includes(field)).map((field) => `${name} no longer takes ${field}`),
      ...gives.filter((field) => !now[name].gives.includes(field)).map((field) => `${name} no longer gives ${field}`),
      ...(now[name].needs ?? [])
        .filter((field) => !needs.includes(field) && couldBeSent(field))
        .map((field) => `${name} now needs ${field}`),
    ];
  });
}

test('every released tool, argument, field, resource, prompt, command, flag and rule name is still there', () => {
  expect(breaksOf(released('surface.json'), currentSurface())).toEqual([]);
});

test('each kind of break is noticed', () => {
  const before = { gone: {}, 'tool read_file': { takes: ['encoding'], gives: ['size'] } };
  expect(breaksOf(before, currentSurface())).toEqual([
    'gone is gone',
    'tool read_file no longer takes encoding',
    'tool read_file no longer gives size',
    'tool read_file now needs path',
  ]);
});

test.each(released('answers.json'))('a project that the release wrote answers $args as it did', (run) => {
  const project = createProject();
  cpSync(fixture('project'), project.root, { recursive: true });
  const { status, stdout } = project.run(run.args);
  expect(JSON.parse(stdout)).toMatchObject(run.answer);
  expect(status).toBe(run.exitCode);
});
