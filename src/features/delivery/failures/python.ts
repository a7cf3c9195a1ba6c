import type { Failure, Frame } from './failure.ts';

const FRAME = /^\s*(?:E\s+|\| +)?File "(.+)", line (\d+)(?:, in (.+))?$/;
const EXCEPTION = /^\s*(?:E\s+|\| )?((?:[a-z_][\w.]*\.|<locals>\.)*[A-Z]\w*(?:: .*)?)$/;

/** Tracebacks and syntax errors, as the interpreter prints them: outermost frame first, then the exception. */
export function* pythonFailures(lines: readonly string[]): Generator<Failure> {
  let frames: Frame[] = [];
  let indent = 0;
  for (const [index, text] of lines.entries()) {
    const frame = FRAME.exec(text);
    if (frame) {
      frames.push({ file: frame[1] ?? '', line: Number(frame[2]), function: frame[3] });
      indent = text.indexOf('File');
      continue;
    }
    // A line of code is indented further than its frame, and the exception less.
    const message = frames.length > 0 ? EXCEPTION.exec(text)?.[1] : undefined;
    if (!message || text.indexOf(message) > indent) continue;
    yield { kind: 'python', message, logLine: index + 1, frames: frames.reverse() };
    frames = [];
  }
  if (frames.length > 0)
    yield { kind: 'python', message: 'The traceback ends early.', logLine: lines.length, frames: frames.reverse() };
}

const PYTEST_HEADING = /^_{2,} (.+?) _{2,}$/;
const PYTEST_PLACE = /^(\S+\.py):(\d+):(?: in (\S+)| \w*)?$/;

/** pytest's own long and short tracebacks: a heading, places as `file:line:`, and the error on lines marked `E`. */
export function* pytestFailures(lines: readonly string[]): Generator<Failure> {
  let open: { name: string; logLine: number; error?: string; frames: Frame[] } | undefined;
  for (const [index, text] of [...lines, '==='].entries()) {
    const name = text.startsWith('__') ? PYTEST_HEADING.exec(text)?.[1] : undefined;
    if (name || text.startsWith('===')) {
      if (open?.error)
        yield {
          kind: 'test',
          message: `${open.name}: ${open.error}`,
          logLine: open.logLine,
          frames: open.frames.reverse(),
        };
      open = name ? { name, logLine: index + 1, frames: [] } : undefined;
    }
    if (open) readPytestLine(open, text, lines[index - 1] ?? '');
  }
}

function readPytestLine(open: { error?: string; frames: Frame[] }, text: string, previous: string): void {
  const place = PYTEST_PLACE.exec(text);
  if (place) open.frames.push({ file: place[1] ?? '', line: Number(place[2]), function: place[3] });
  // Of chained exceptions, the last is the one that failed the test.
  else if (text.startsWith('E  ') && !/^E( |$)/.test(previous)) open.error = text.slice(1).trim();
}
