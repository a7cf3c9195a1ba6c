import { expect, test } from 'vitest';
import { unsavedFile } from '../../../core/scope.ts';
import { readGradle } from './gradle.ts';

test('a dependency may wrap over lines', () => {
  const script =
    'implementation(\n  "org.a:one:1.0"\n)\napi(platform(\n  "org.a:two:2.0"))\napi(\n  group = "org.a",\n  name = "three",\n)\n';
  expect(readGradle(unsavedFile('build.gradle.kts', script)).map(({ name, line }) => `${line} ${name}`)).toEqual([
    '1 org.a:one',
    '4 org.a:two',
    '6 org.a:three',
  ]);
});
