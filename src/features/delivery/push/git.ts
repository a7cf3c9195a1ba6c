import type { Control } from '../../../core/async.ts';
import { type GitOptions, gitLine, readGit, tryGit } from '../../../core/git/git.ts';
import type { RunResult } from '../../../core/workspace/process.ts';
import { maskSecrets } from '../../secrets/mask.ts';

/** Git as the person runs it, with their credentials and the repository's hooks. That is why it needs --allow-exec. */
export class Git {
  readonly root: string;
  readonly options: GitOptions;

  constructor(root: string, { signal }: Control) {
    this.root = root;
    this.options = { asUser: 'all', signal };
  }

  run(args: readonly string[], stdin?: string): Promise<RunResult> {
    return tryGit(this.root, args, { ...this.options, stdin });
  }

  async lines(args: readonly string[], stdin?: string): Promise<string[]> {
    return String(await readGit(this.root, args, { ...this.options, stdin }))
      .split('\n')
      .filter(Boolean);
  }

  /** The output of a question to which "none" is an answer. */
  answer(...args: string[]): Promise<string | undefined> {
    return gitLine(this.root, args, this.options);
  }

  /** Why a command failed, without the addresses that it names: they can hold a password, or a path of the machine. */
  async complaint({ stdout, stderr }: RunResult): Promise<string> {
    const lines = (await maskSecrets(`${stderr}\n${stdout}`)).split('\n').map((line) => line.trim());
    return lines
      .filter((line) => line && !/^(hint:|To |Done$|error: failed to push)/.test(line))
      .slice(-6)
      .join(' ')
      .replaceAll(this.root, '.')
      .replace(/'(\w+:\/\/|\/)[^']*'/g, 'the remote')
      .slice(0, 800);
  }
}
