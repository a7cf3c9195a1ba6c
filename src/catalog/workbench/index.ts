import type { Toolset } from '../catalog.ts';
import { listDirectory } from './list-directory.ts';
import { listRoots } from './list-roots.ts';
import { readDirectory } from './read-directory.ts';
import { readFile } from './read-file.ts';
import { writeFile } from './write-file.ts';

export const workbench: Toolset = {
  name: 'workbench',
  description: "Read and write the project's files.",
  tools: [readFile, writeFile, listRoots, listDirectory, readDirectory],
};
