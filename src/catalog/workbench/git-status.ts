import { readStatus, statusShape } from '../../features/workbench/git/status.ts';
import { defineTool } from '../tool.ts';

export const gitStatus = defineTool({
  name: 'git_status',
  title: 'Show the git status',
  description: "Show the branch, and the project's staged, unstaged, untracked and conflicted files.",
  input: {},
  output: statusShape,
  run: (_args, call) => readStatus(call.workspace),
});
