import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { findProgram } from '../../src/features/workbench/programs.ts';
import { createProject } from './project.ts';

const runs = (command, ...args) => process.platform === 'linux' && spawnSync(command, args).status === 0;

export const has = {
  gcc: runs('gcc', '--version'),
  clang: runs('clang', '--version'),
  gdb: runs('gcc', '--version') && runs('gdb', '--version'),
  sandbox: runs('gcc', '--version') && runs('bwrap', '--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'true'),
};

const HEADERS = ['signal', 'stdio', 'stdlib', 'string', 'unistd'].map((name) => `#include <${name}.h>\n`).join('');

/** A project with `build/main` compiled from `code`, whose lines count from 1. */
export async function withProgram(code, options = {}, files = {}) {
  const project = createProject({ 'main.c': `${HEADERS}#line 1\n${code}\n`, ...files }, { allowExec: true });
  const { diagnostics } = await project.call('compile_c', { sources: ['main.c'], ...options });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return Object.assign(project, {
    execute: (args = {}) => project.call('run_executable', { path: 'build/main', ...args }),
    debug: (args = {}) => project.call('debug_executable', { path: 'build/main', ...args }),
  });
}

/** A PATH that has these programs and no others. */
export function pathWith(...names) {
  const folder = mkdtempSync(join(tmpdir(), 'bin-'));
  const { workspace } = createProject();
  for (const name of names) {
    const program = findProgram(workspace, name);
    if (program) symlinkSync(program, join(folder, name));
  }
  return folder;
}

/** The live processes whose command line names something in this folder. */
export function processesIn(folder) {
  return readdirSync('/proc').filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(`${folder}/`);
    } catch {
      return false;
    }
  });
}
