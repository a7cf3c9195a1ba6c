import type { Toolset } from '../catalog.ts';
import { analyzeCode } from './analyze-code.ts';
import { compileC } from './compile-c.ts';
import { debugExecutable } from './debug-executable.ts';
import { editFile } from './edit-file.ts';
import { gitBlame } from './git-blame.ts';
import { gitCommit } from './git-commit.ts';
import { gitDiff } from './git-diff.ts';
import { gitLog } from './git-log.ts';
import { gitStatus, gitStatusResource } from './git-status.ts';
import { listDirectory } from './list-directory.ts';
import { listProjectCommands } from './list-project-commands.ts';
import { listRoots } from './list-roots.ts';
import { readDirectory } from './read-directory.ts';
import { readFile } from './read-file.ts';
import { runExecutable } from './run-executable.ts';
import { runProjectCommand } from './run-project-command.ts';
import { scaffoldProject } from './scaffold-project.ts';
import { searchCodebase } from './search-codebase.ts';
import { writeFile } from './write-file.ts';

export const workbench: Toolset = {
  name: 'workbench',
  description:
    "Read, edit and search the project's files, run its tests and build, compile, run and debug C, and use git.",
  tools: [
    readFile,
    writeFile,
    editFile,
    listRoots,
    listDirectory,
    readDirectory,
    searchCodebase,
    analyzeCode,
    listProjectCommands,
    runProjectCommand,
    compileC,
    runExecutable,
    debugExecutable,
    gitStatus,
    gitDiff,
    gitLog,
    gitBlame,
    gitCommit,
    scaffoldProject,
  ],
  resources: [gitStatusResource],
};
