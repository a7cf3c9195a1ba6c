import type { Control } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { limit, overLimit } from '../../../core/limits.ts';
import { type RunResult, runProcess } from '../../../core/workspace/process.ts';
import { maskSecrets } from '../../secrets/mask.ts';

/** With these, and no terminal in its session, git fails where it would have asked for a password. */
const NEVER_ASK = { GIT_TERMINAL_PROMPT: '0', GIT_ASKPASS: '', SSH_ASKPASS_REQUIRE: 'never', GCM_INTERACTIVE: 'never' };

/** Git as the person runs it, with their credentials and the repository's hooks. That is why it needs --allow-exec. */
export class Git {
  private readonly root: string;
  private readonly control: Control;

  constructor(root: string, control: Control) {
    this.root = root;
    this.control = control;
  }

  async run(args: readonly string[], stdin?: string, maxOutputBytes = limit('readBytes') * 2): Promise<RunResult> {
    const inherited = Object.entries(process.env).filter(([name]) => !/^(BYLAW|OPENAI)_/.test(name));
    // A push sends the real objects, so the scan must not see their replacements.
    const env = { ...Object.fromEntries(inherited), ...NEVER_ASK, LC_ALL: 'C', GIT_NO_REPLACE_OBJECTS: '1' };
    const result = await runProcess('git', args, {
      cwd: this.root,
      env,
      stdin,
      maxOutputBytes,
      signal: this.control.signal,
    });
    if (result.timedOut) throw overLimit('processMs', `git ${args[0]}`);
    return result;
  }

  async output(args: readonly string[], stdin?: string): Promise<Buffer> {
    const result = await this.run(args, stdin);
    if (result.truncated) throw overLimit('readBytes', `The output of git ${args[0]}`);
    if (result.exitCode === 0) return result.stdout;
    throw new BylawError('unavailable', `git ${args[0]} failed: ${await this.complaint(result)}`, [
      'Check the repository with "git status".',
    ]);
  }

  async lines(args: readonly string[], stdin?: string): Promise<string[]> {
    return (await this.output(args, stdin)).toString().split('\n').filter(Boolean);
  }

  /** The output of a question to which "none" is an answer. */
  async answer(...args: string[]): Promise<string | undefined> {
    const { exitCode, stdout } = await this.run(args);
    return exitCode === 0 ? stdout.toString().trim() : undefined;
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
