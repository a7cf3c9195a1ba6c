import type { Failure, Frame } from './failure.ts';

/** V8's frames, Vitest's, and those of Node's test runner, which have no "at". */
const FRAME = /^\s*(?:at|❯) (?:async )?(?:(\S.*?) \(|(\S+) )?((?:file:\/\/)?[^\s()][^()]*?):(\d+):\d+\)?(?: \{)?$/;
const TAP_FRAME = /^\s+(?:async )?(?:(\S.*?) \(|())((?:file:\/\/)?\/[^()]*?):(\d+):\d+\)?$/;
const ERROR = /^\s*(?:Uncaught |\[cause\]: |Caused by: )?((?:\w*(?:Error|Exception))(?: \[\w+\])?(?::.*)?)$/;
/** Above an uncaught error, Node prints where it was thrown. For a syntax error that is the only place. */
const THROWN_AT = /^((?:file:\/\/)?\S+\.[cm]?[jt]sx?):(\d+)$/;
const FARTHEST_ERROR = 80;

export function frameOf(text: string): Frame | undefined {
  const match = /:\d+:\d+/.test(text) ? (FRAME.exec(text) ?? TAP_FRAME.exec(text)) : null;
  return match
    ? { file: match[3] ?? '', line: Number(match[4]), function: match[1] || match[2] || undefined }
    : undefined;
}

function errorAt(lines: readonly string[], index: number): Failure | undefined {
  const message = ERROR.exec(lines[index] ?? '')?.[1];
  if (!message) return undefined;
  const [, file, line] = (message.startsWith('SyntaxError') && THROWN_AT.exec(lines[index - 4] ?? '')) || [];
  return {
    kind: 'node',
    message,
    logLine: index + 1,
    frames: file ? [{ file, line: Number(line) }] : [],
  };
}

/** An error's line, and the frames that follow it. */
export function nodeFailures(lines: readonly string[]): Failure[] {
  const failures: Failure[] = [];
  let lastUsed = -Infinity;
  for (const [index, text] of lines.entries()) {
    const error = errorAt(lines, index);
    const frame = error ? undefined : frameOf(text);
    if (!error && !frame) continue;
    // An error of a class with another name is known only by the frames below it.
    if (error || index - lastUsed > FARTHEST_ERROR)
      failures.push(error ?? { kind: 'node', message: lines[index - 1]?.trim() ?? '', logLine: index, frames: [] });
    if (frame) failures.at(-1)?.frames.push(frame);
    lastUsed = index;
  }
  return failures.filter(({ frames }) => frames.length > 0);
}
