import { lazy, yieldIfBusy } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { log } from '../../core/log.ts';
import { abbreviate, groupBy } from '../../core/strings.ts';
import { Workspace } from '../../core/workspace/workspace.ts';
import { outcomeOf, preview } from './preview.ts';
import { appendTurns, readTurns, retentionDays, type Turn } from './store.ts';

/** Calls are masked and written a while after their answers have gone. */
const DELAY_MS = 250;
const KEPT_LENGTH = 500;
/** Calls repeat each other's texts, and a text is scanned once for all that are masked together. */
const MASKED_TOGETHER = 20;

export interface FinishedCall {
  root: string;
  tool: string;
  given: unknown;
  startedAt: number;
  result?: Record<string, unknown>;
  error?: unknown;
}

const waiting: (FinishedCall & { durationMs: number; masked?: Turn })[] = [];
let timer: NodeJS.Timeout | undefined;
let flushed = Promise.resolve();

function giveUp(error: unknown): void {
  log('warning', `could not record call history: ${error instanceof Error ? error.message : error}`);
}

function outlineOf({ tool, startedAt, durationMs }: (typeof waiting)[number]): Turn {
  return { timestamp: new Date(startedAt).toISOString(), tool, durationMs };
}

function contentOf({ given, result, error }: FinishedCall): Partial<Turn> {
  const message = error instanceof BylawError ? error.message : 'Bylaw hit an internal error.';
  return {
    arguments: preview(given),
    ...(result ? { result: outcomeOf(result) } : { error: String(preview(message)) }),
  };
}

/** A call that there was no time to mask keeps only its name and its time. */
function writeWaiting(): void {
  for (const [root, calls] of groupBy(waiting.splice(0), (call) => call.root)) {
    try {
      appendTurns(
        root,
        calls.map((call) => call.masked ?? outlineOf(call)),
      );
    } catch (error) {
      giveUp(error);
    }
  }
}

async function maskWaiting(): Promise<void> {
  if (waiting.length === 0) return;
  const { mapStrings } = await import('../secrets/mask.ts');
  const { maskForProject } = await import('../secrets/output-masking.ts');
  for (let done = 0; done < waiting.length; ) {
    const together = waiting.slice(done, done + MASKED_TOGETHER);
    done += together.length;
    for (const [root, calls] of groupBy(together, (call) => call.root)) {
      const masked = await maskForProject(new Workspace({ root }), calls.map(contentOf));
      const kept = mapStrings(masked, (text) => abbreviate(text, KEPT_LENGTH));
      for (const [index, call] of calls.entries()) call.masked = { ...outlineOf(call), ...kept[index] };
    }
    await yieldIfBusy();
  }
}

function flush(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  flushed = flushed.then(maskWaiting).catch(giveUp).then(writeWaiting);
  return flushed;
}

const flushAtExit = lazy(() => process.on('beforeExit', () => waiting.length > 0 && flush()).on('exit', writeWaiting));

/** Adds a call to its project's history. It neither waits nor throws. */
export function recordCall(call: FinishedCall): void {
  try {
    if (retentionDays() === 0) return;
    waiting.push({ ...call, durationMs: Date.now() - call.startedAt });
    flushAtExit();
    timer ??= setTimeout(flush, DELAY_MS).unref();
  } catch (failure) {
    giveUp(failure);
  }
}

/** A project's past calls, newest first, with this process's latest. */
export async function loadHistory(root: string): Promise<ReturnType<typeof readTurns>> {
  await flush();
  return readTurns(root);
}
