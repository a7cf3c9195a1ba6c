// A hook runs this for every event. The build makes one small file of it, which loads the rest only to work alone.
import { fstatSync, readSync } from 'node:fs';
import { orElse } from '../core/errors.ts';
import { findRoot } from '../core/workspace/find-root.ts';
import { askResident } from '../resident/client.ts';
import type { Printed } from '../resident/protocol.ts';
import { commandIn, rootIn } from './arguments.ts';
import { exitOnFailure, write } from './streams.ts';

/** The resident writes nothing in a project, and is itself a cache. */
const NOT_FOR_RESIDENT = ['--fix', '--update-baseline', '--no-cache'];

/** Runs a command line, in the project's resident if it is there and the command is one for it. */
export async function start(args: string[]): Promise<number> {
  const command = commandIn(args) ?? '';
  const input = command === 'hook' && !args.some((arg) => /^(-h|--help)$/.test(arg)) ? await readInput() : '';
  const isForResident =
    ['hook', 'review', 'context'].includes(command) && !args.some((arg) => NOT_FOR_RESIDENT.includes(arg));
  const project = isForResident ? orElse(() => findRoot({ root: rootIn(args) }), undefined) : undefined;
  const outcome = project?.isProject ? await askResident(project.root, { kind: 'command', args, input }) : 'declined';
  if (typeof outcome !== 'string') return show({ ...outcome, exitCode: Number(outcome.value) }, args);

  const quick = command === 'hook' ? await import('./quick-hook.ts') : undefined;
  const reply = await quick?.quickHook(args, input);
  const exitCode = reply ? show(reply, args) : await (await import('./alone.ts')).runAlone(args, input);
  if (project && outcome === 'absent') await quick?.launchResident(project.root);
  return exitCode;
}

function show({ stdout, stderr, exitCode }: Printed & { exitCode: number }, args: readonly string[]): number {
  exitOnFailure(args);
  write('stderr', stderr);
  write('stdout', stdout);
  return exitCode;
}

async function readInput(): Promise<string> {
  if (fstatSync(0).isCharacterDevice()) return '';
  const chunks: Buffer[] = [];
  try {
    // Opening the stream takes longer than reading an event.
    for (let size = 1; size > 0; ) {
      const chunk = Buffer.allocUnsafe(1 << 16);
      size = readSync(0, chunk);
      chunks.push(chunk.subarray(0, size));
    }
  } catch {
    // The pipe does not block, and the rest is still to come.
    for await (const chunk of process.stdin) chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
