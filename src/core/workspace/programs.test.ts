import { delimiter } from 'node:path';
import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { windowsProgram } from './programs.ts';

test('on Windows a launcher is found by its suffix, on the PATH alone', () => {
  const { path } = createProject({ 'node/npm': '', 'node/npm.cmd': '', 'later/npm.exe': '' });
  const folders = ['.', path('node'), path('later')].join(delimiter);
  expect(windowsProgram('npm', folders)).toBe(path('node/npm.cmd'));
  expect(windowsProgram('az', folders)).toBeUndefined();
});
