import { launchShape, outcomeShape, runExecutable as run } from '../../features/workbench/run.ts';
import { defineTool } from '../tool.ts';

export const runExecutable = defineTool({
  name: 'run_executable',
  title: 'Run a program',
  description:
    "Run a program of the project in a sandbox, with limits on time, memory and output. Gives its output, its exit code or signal, and a sanitizer's error with its file and line.",
  input: launchShape,
  paths: ['path', 'cwd'],
  output: outcomeShape,
  effects: ['execute'],
  run: (launch, call) => run(call.workspace, launch, call),
});
