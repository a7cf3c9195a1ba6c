import type { Failure, Frame } from './failure.ts';

/** Each gives a file, a line and a message. */
const DIAGNOSTICS: [Failure['kind'], RegExp][] = [
  ['sanitizer', /^(\S[^:]*):(\d+):\d+: (runtime error: .*)/],
  ['compiler', /^(?:##\[error\])?((?:[A-Z]:)?\S[^:]*):(\d+):(?:\d+:)? (?:fatal )?error: (.*)/],
  ['compiler', /^(?:##\[error\])?(\S[^(:]*)[(:](\d+)[,:]\d+(?:\):| -) error (TS\d+: .*)/],
  [
    'compiler',
    /^(?:\S*ld: )?([^\s:]+):(?:(\d+)|\(\.\w+\+0x[\da-f]+\)):(?:\(\S+\):)? ((?:undefined reference|multiple definition) .*)/,
  ],
  ['compiler', /^(\S+\.go):(\d+):\d+: (.*)/],
  ['test', /^(\S+\.c):(\d+):(\w+:FAIL\b.*)/],
  ['test', /^\S+: (\S+\.c(?:c|pp)?):(\d+): (.*: Assertion .* failed)\.$/],
];

/** What gcc, clang, the linker, tsc, Go, Unity and C's assert report, one line each. */
export function* diagnostics(lines: readonly string[]): Generator<Failure> {
  for (const [index, text] of lines.entries()) {
    for (const [kind, pattern] of DIAGNOSTICS) {
      const [, file, line = '1', message = ''] = pattern.exec(text) ?? [];
      if (!file) continue;
      yield { kind, message, logLine: index + 1, frames: [{ file, line: Number(line) }] };
      break;
    }
  }
}

const REPORT =
  /^(?:==\d+==)?(?:ERROR|WARNING): (\w+Sanitizer: .*?)(?: on (?:unknown )?address .*| on 0x.*| \(pid=\d+\))?$/;
const STACK_HEADING = /^\s*(?:previously )?(freed|allocated) by /;
const FRAME = /^\s+#\d+ (?:0x[\da-f]+ in )?(.+?) (\S+?):(\d+)(?::\d+)?(?: \(.*\))?$/;

/** A sanitizer's report: the stack of the access, then those that freed and allocated the memory. */
export function sanitizerFailures(lines: readonly string[]): Failure[] {
  const failures: Failure[] = [];
  let role = '';
  for (const [index, text] of lines.entries()) {
    const message = REPORT.exec(text)?.[1];
    if (message) failures.push({ kind: 'sanitizer', message, logLine: index + 1, frames: [] });
    role = message ? '' : (STACK_HEADING.exec(text)?.[1] ?? role);
    const [, name, file, line] = FRAME.exec(text) ?? [];
    const frame: Frame = { file: file ?? '', line: Number(line), function: role ? `${name} (${role} here)` : name };
    if (file) failures.at(-1)?.frames.push(frame);
  }
  return failures;
}
