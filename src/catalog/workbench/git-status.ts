import { isInGitRepository } from '../../core/git/git.ts';
import { readStatus, statusShape } from '../../core/git/status.ts';
import type { Resource } from '../resource.ts';
import { defineTool } from '../tool.ts';

export const gitStatus = defineTool({
  name: 'git_status',
  title: 'Show the git status',
  description: "Show the branch, and the project's staged, unstaged, untracked and conflicted files.",
  input: {},
  output: statusShape,
  run: (_args, call) => readStatus(call.workspace),
});

export const gitStatusResource: Resource = {
  uri: 'adr://git_status',
  name: 'Git status',
  description: "The branch, and the project's staged, unstaged, untracked and conflicted files.",
  sources: ['worktree'],
  async read(_variables, { workspace }) {
    if (isInGitRepository(workspace.locate('.'))) return { isRepository: true, ...(await readStatus(workspace)) };
    const files = { staged: [], unstaged: [], untracked: [], conflicted: [] };
    return { isRepository: false, branch: null, commit: null, clean: null, ...files };
  },
};
