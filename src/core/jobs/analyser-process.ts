import { type ChildProcess, fork } from 'node:child_process';
import { BylawError } from '../errors.ts';
import { limit, overLimit } from '../limits.ts';
import { log } from '../log.ts';
import { packagePath } from '../package.ts';
import type { JobReply, JobRequest } from './job.ts';

export interface PendingJob {
  request: JobRequest;
  urgent?: boolean;
  resolve(output: unknown): void;
  reject(error: BylawError): void;
}

interface Owner {
  /** How long the process may stay without work. Nothing means for ever. */
  idleMsOf(analyser: AnalyserProcess): number | undefined;
  /** The process can take more work. */
  onProgress(): void;
  /** The process is gone, and `unstarted` must run elsewhere. */
  onEnd(analyser: AnalyserProcess, unstarted: PendingJob[]): void;
}

/** Wasm memory never shrinks, so a process that has grown past this is replaced. */
const RECYCLE_BYTES = 500 * 1024 * 1024;

function crashed(cause: string): BylawError {
  return new BylawError('unavailable', `The analyser crashed on this code (${cause}).`, [
    'Very deep nesting or a very long chain of calls is the usual cause. LOG_LEVEL=debug shows the details.',
  ]);
}

/** One child process and the jobs sent to it. It answers in order, so the first job is the one to blame for a crash. */
export class AnalyserProcess {
  readonly jobs: PendingJob[] = [];
  residentBytes = 0;
  private readonly owner: Owner;
  private readonly child: ChildProcess;
  private timer: NodeJS.Timeout | undefined;
  private ended = false;

  constructor(owner: Owner) {
    this.owner = owner;
    this.child = fork(packagePath('dist', 'analyser.mjs'), {
      // Nodes of a tree live as long as their file, and a small young generation would copy them again and again.
      execArgv: ['--min-semi-space-size=16'],
      // Node reads those certificates as it starts, and an analyser opens no connection.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    this.child.on('message', (reply: JobReply) => this.receive(reply));
    this.child.on('error', (error) => log('debug', `analyser: ${error.message}`));
    this.child.on('close', (code, signal) => this.fail(crashed(signal ?? `exit code ${code}`)));
    // The timer of the running job keeps Bylaw alive; an idle analyser must not.
    this.child.unref();
    this.child.channel?.unref();
  }

  send(job: PendingJob): void {
    this.jobs.push(job);
    this.child.send(job.request);
    if (this.jobs.length === 1) this.restartTimer();
  }

  /** Ends the process, and blames the job that it was running. */
  fail(error: BylawError): void {
    this.jobs.shift()?.reject(error);
    this.end();
  }

  end(): void {
    if (this.ended) return;
    this.ended = true;
    clearTimeout(this.timer);
    this.child.kill('SIGKILL');
    this.owner.onEnd(this, this.jobs.splice(0));
  }

  private receive(reply: JobReply): void {
    if (this.ended) return;
    if ('crash' in reply) {
      log('debug', `analyser: ${reply.crash}`);
      this.fail(crashed(/^\w+/.exec(reply.crash)?.[0] ?? 'an exception'));
      return;
    }
    const job = this.jobs.shift();
    if ('refusal' in reply) {
      const { type, message, suggestions, details } = reply.refusal;
      job?.reject(new BylawError(type, message, suggestions, details));
    } else {
      this.residentBytes = reply.residentBytes;
      job?.resolve(reply.output);
    }
    this.restartTimer();
    if (this.residentBytes > RECYCLE_BYTES) this.end();
    else this.owner.onProgress();
  }

  private restartTimer(): void {
    clearTimeout(this.timer);
    const idleMs = this.owner.idleMsOf(this);
    if (this.jobs.length > 0)
      this.timer = setTimeout(
        () => this.fail(overLimit('processMs', 'The time to analyse this code')),
        limit('processMs'),
      );
    else if (idleMs !== undefined) this.timer = setTimeout(() => this.end(), idleMs).unref();
  }
}
