import { explained, type Failure, type Frame, takeBlocks } from './failure.ts';

const MARK = /^\s*(?:=== (?:RUN|CONT|NAME) +|--- (FAIL|PASS|SKIP): )(\S+)/;
const LOGGED = /^\s+(\S+\.go):(\d+): ?(.*)/;
const PACKAGE_END = /^(?:FAIL|ok)\s+(\S+)\s/;

/** The first stack of a panic, where each function stands above its place. */
function stackOf(body: readonly string[]): Frame[] {
  const start = body.findIndex((text) => text.startsWith('goroutine '));
  const end = body.indexOf('', start);
  return body.slice(start, end < 0 ? undefined : end).flatMap((text, at) => {
    const [, file, line] = /^\s+(\S+\.go):(\d+)/.exec(text) ?? [];
    const name = body[start + at - 1]?.replace(/\([^()]*\)$/, '').replace(/.*\//, '');
    return file ? { file, line: Number(line), function: name } : [];
  });
}

function panics(lines: string[]): Failure[] {
  const isEnd = (text: string): boolean => /^(FAIL|exit status|ok\s)/.test(text);
  return takeBlocks(lines, /^((?:panic|fatal error): .*?)(?: \[recovered.*\])?$/, isEnd, /^goroutine \d+ /).map(
    ({ match: [, message = ''], body, logLine }) => {
      const test = /^\s*--- FAIL: (\S+)/.exec(lines[logLine - 2] ?? '')?.[1];
      return { kind: 'panic', test, message: test ? `${test}: ${message}` : message, logLine, frames: stackOf(body) };
    },
  );
}

interface Run {
  /** Each thing that it logged, with the lines that continue it. */
  logged: { frame: Frame; said: string[] }[];
  failedAt?: number;
}

/** Go prints `t.Log` as it prints `t.Error`, so the last line of a failed test is taken for the reason. */
function failuresOf(runs: ReadonlyMap<string, Run>, folder: string): Failure[] {
  return [...runs].flatMap(([test, { logged, failedAt }]) => {
    if (!failedAt || logged.length === 0) return [];
    const latest = logged.toReversed();
    const said = latest.flatMap((entry) => entry.said).filter((text) => !/^\s*(Error Trace|Test):/.test(text));
    const frames = latest.map(({ frame }) => ({
      ...frame,
      file: frame.file.includes('/') ? frame.file : folder + frame.file,
    }));
    return { kind: 'test' as const, test, ...explained(test, said), logLine: failedAt, frames };
  });
}

function note(run: Run | undefined, text: string): void {
  const [, file, line, said = ''] = LOGGED.exec(text) ?? [];
  if (file) run?.logged.push({ frame: { file, line: Number(line) }, said: [said] });
  else if (/^ {8}/.test(text)) run?.logged.at(-1)?.said.push(text);
}

export function goFailures(lines: string[]): Failure[] {
  const failures = panics(lines);
  const runs = new Map<string, Run>();
  let current: Run | undefined;
  for (const [index, text] of lines.entries()) {
    const [, outcome, name] = MARK.exec(text) ?? [];
    const ended = PACKAGE_END.exec(text)?.[1];
    if (name) {
      current = runs.get(name) ?? { logged: [] };
      if (outcome === 'FAIL') current.failedAt = index + 1;
      runs.set(name, current);
    } else if (ended) {
      failures.push(...failuresOf(runs, `${ended}/`));
      runs.clear();
    } else note(current, text);
  }
  return [...failures, ...failuresOf(runs, '')];
}
