import { cpSync } from 'node:fs';
import { packagePath } from '../../src/core/package.ts';
import { createProject } from './project.ts';

export const STATE = 'data/state.yaml';

/** A copy of the example knowledge base, with `files` written over it. */
export function exampleBase(files = {}) {
  const project = createProject();
  cpSync(packagePath('examples/knowledge-base'), project.root, { recursive: true });
  project.write(files);
  return project;
}

export const smallBase = (state, files = {}) =>
  createProject({ 'data/identity.yaml': 'asset: {name: A}\n', [STATE]: state, ...files });
