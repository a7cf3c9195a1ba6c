import { setImmediate } from 'node:timers/promises';
import { BylawError, reportError } from '../errors.ts';
import type { Job, JobHandler, JobReply, JobRequest } from './job.ts';

type Registration = [name: string, run: (input: unknown) => Promise<unknown>];

/** Pairs a job with the module that handles it, which loads when the first such job arrives. */
export function handle<Input, Output>(
  job: Job<Input, Output>,
  load: () => Promise<JobHandler<Input, Output>>,
): Registration {
  // `runJob` typed the input on the other side of the pipe.
  return [job.name, async (input) => (await load())(input as Input)];
}

/** The main loop of an analyser process: one job at a time, answered in order. */
export function serveJobs(registrations: readonly Registration[]): void {
  const handlers = new Map(registrations);

  const answer = async ({ job, input }: JobRequest): Promise<JobReply> => {
    try {
      const run = handlers.get(job);
      if (!run) throw new Error(`No handler for the job ${job}`);
      return { output: await run(input), residentBytes: process.memoryUsage.rss() };
    } catch (error) {
      if (error instanceof BylawError) return { refusal: reportError(error) };
      return { crash: error instanceof Error ? (error.stack ?? error.message) : String(error) };
    }
  };

  let previous = Promise.resolve();
  process.on('message', (request: JobRequest) => {
    previous = previous.then(async () => {
      const reply = await answer(request);
      // The reply must be out before the next job can crash the process, or this job would get the blame.
      await new Promise((sent) => process.send?.(reply, sent));
      // Native syntax trees are freed only when the event loop turns.
      await setImmediate();
    });
  });
  process.on('disconnect', () => process.exit());
}
