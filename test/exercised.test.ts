import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catalog } from '../src/catalog/index.ts';
import { withSubcommands } from '../src/cli/help.ts';
import { createProgram } from '../src/cli/main.ts';
import { packagePath } from '../src/core/package.ts';

// The sweep reaches everything but cannot know a right answer, so only the tests that name a thing count.
const tests = ['src', 'test']
  .flatMap((folder) => readdirSync(packagePath(folder), { recursive: true }).map((path) => packagePath(folder, path)))
  .filter((path) => /(?<!sweep|originals|exercised)\.test\.ts$/.test(path))
  .map((path) => readFileSync(path, 'utf8'));

/** The names that no test holds as a string, a key or a word, among the tests that hold `subject`. */
function untested(names, subject = '') {
  const about = tests.filter((text) => text.includes(subject));
  return names.filter((name) => !about.some((text) => new RegExp(`(?<![\\w-])${name}(?![\\w-])`).test(text)));
}

test('every tool is called by a test of its own, with each of its arguments', () => {
  const missing = catalog.tools.flatMap(({ name, input, unlisted, aliases }) =>
    untested([name, ...Object.keys({ ...input, ...unlisted, ...aliases })], `'${name}'`).map(
      (each) => `${name}: ${each}`,
    ),
  );
  expect(missing).toEqual([]);
});

test('every resource is read by a test of its own', () => {
  expect(untested(catalog.resources.map(({ uri }) => uri.replace(/\{.*/, '[\\w$]+')))).toEqual([]);
});

test('every prompt is filled by a test of its own', () => {
  expect(untested(catalog.prompts.map(({ name }) => name))).toEqual([]);
});

test('every command is run by a test of its own, and every option given', () => {
  const commands = withSubcommands(createProgram(() => {}));
  const options = commands.flatMap((command) => command.options.map(({ long }) => long));
  expect(untested([...commands.slice(1).map((command) => `'${command.name()}'`), ...options])).toEqual([]);
});
