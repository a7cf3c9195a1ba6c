import { styleText } from 'node:util';
import type { ErrorReport } from '../core/errors.ts';
import { printable } from '../core/strings.ts';
import type { Style } from '../features/review/show/frame.ts';
import { write } from './streams.ts';

const PROGRESS_DELAY_MS = 700;
const PROGRESS_INTERVAL_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

function hasColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY && TERM !== 'dumb';
}

export function paint(style: Style | Style[], text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return hasColour(stream) ? styleText(style, text, { validateStream: false }) : text;
}

export { printable };

export function print(text: string): void {
  write('stdout', `${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Prints the result itself under `--format json`, and otherwise its description. */
export function printAs(format: string, result: unknown, description: string): void {
  if (format === 'json') printJson(result);
  else print(description);
}

export function printAside(text: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${text}\n`);
}

export function printError({ message, suggestions }: ErrorReport): void {
  const help = suggestions.map((suggestion) => `  ${printable(suggestion)}`);
  printAside([`${paint(['bold', 'red'], 'error:', process.stderr)} ${printable(message)}`, ...help].join('\n'));
}

export function printWarning(message: string): void {
  printAside(`${paint('yellow', 'warning:', process.stderr)} ${printable(message)}`);
}

/** On a terminal, shows the progress of work once it has taken a while. */
export async function withProgress<Result>(
  work: (progress: (done: number, total: number) => void) => Promise<Result>,
): Promise<Result> {
  let nextUpdate = performance.now() + PROGRESS_DELAY_MS;
  const progress = (done: number, total: number): void => {
    if (!process.stderr.isTTY || performance.now() < nextUpdate) return;
    nextUpdate = performance.now() + PROGRESS_INTERVAL_MS;
    process.stderr.write(`${CLEAR_LINE}${done} of ${total} files`);
  };
  try {
    return await work(progress);
  } finally {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }
}
