import { explained, type Failure, takeBlocks } from './failure.ts';

const PANIC = /^thread '(.+)'(?: \(\d+\))? panicked at (\S+):(\d+):\d+:$/;

function panics(lines: string[]): Failure[] {
  const failed = new Set(
    lines.flatMap((text) => /^(?:test (\S+) \.\.\. FAILED| {4}(\S+))$/.exec(text)?.slice(1) ?? []),
  );
  const isTestRun = lines.some((text) => text.startsWith('test result: '));
  const blocks = takeBlocks(lines, PANIC, (text) => /^(note: |$|test |thread ')/.test(text));
  return blocks.flatMap(({ match: [, thread = '', file = '', line], body, logLine }): Failure[] => {
    // A test may be meant to panic.
    if (isTestRun && !failed.has(thread) && thread !== 'main') return [];
    const end = body.indexOf('stack backtrace:');
    const stack = body.flatMap((text, at) => {
      const [, path, number] = /^\s+at (\S+):(\d+):\d+$/.exec(text) ?? [];
      const name = body[at - 1]?.replace(/^\s*\d+: /, '');
      return path && !name?.endsWith('{{closure}}') ? { file: path, line: Number(number), function: name } : [];
    });
    const test = failed.has(thread) ? thread : undefined;
    const said = explained(test ?? 'panic', end < 0 ? body : body.slice(0, end));
    return [
      { kind: test ? 'test' : 'panic', test, ...said, logLine, frames: [{ file, line: Number(line) }, ...stack] },
    ];
  });
}

function compilerErrors(lines: readonly string[]): Failure[] {
  return lines.flatMap((text, index) => {
    const [, file, line] = /^\s*--> (\S+):(\d+):\d+$/.exec(lines[index + 1] ?? '') ?? [];
    if (!file || !/^error(\[\w+\])?: /.test(text)) return [];
    const label = lines.slice(index + 2, index + 12).flatMap((below) => /\| +\^+ (.+)/.exec(below)?.[1] ?? [])[0];
    const message = [text, label].filter(Boolean).join(': ');
    return { kind: 'compiler' as const, message, logLine: index + 1, frames: [{ file, line: Number(line) }] };
  });
}

export const rustFailures = (lines: string[]): Failure[] => [...panics(lines), ...compilerErrors(lines)];
