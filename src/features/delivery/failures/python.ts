import { groupBy } from '../../../core/strings.ts';
import { explained, type Failure, type Frame, takeBlocks } from './failure.ts';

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

const PYTEST_HEADING = /^_+ ([^_ ].*?|_\w.*?) _+$/;
const PYTEST_PLACE = /^(\S+\.py):(\d+):(?: in (\S+)| \w*)?$/;

/** Of chained exceptions, the last is the one that failed the test. */
function lastError(body: readonly string[]): string[] {
  const isMarked = (text: string): boolean => /^E( {2}|$)/.test(text);
  const end = body.findLastIndex(isMarked) + 1;
  const start = body.slice(0, end).findLastIndex((text) => !isMarked(text)) + 1;
  const said = body.slice(start, end).map((text) => text.slice(1));
  // A syntax error starts with its place.
  return said.slice(FRAME.test(said[0] ?? '') ? -1 : 0).filter((text) => !/Use -v+ to/.test(text));
}

/** pytest's tracebacks: a heading, places as `file:line:`, the error on lines marked `E`, and then what the test printed. */
export function pytestFailures(lines: string[]): Failure[] {
  const ids = lines.flatMap(
    (text) => /^(?:FAILED|ERROR) (\S+\.py::[^\s[]+(?:\[.*?\])?)(?: - |$)/.exec(text)?.[1] ?? [],
  );
  const unused = groupBy(ids, (id) => id.replace(/^.*?::/, '').replaceAll('::', '.'));
  const blocks = takeBlocks(
    lines,
    PYTEST_HEADING,
    (text) => text.startsWith('===') || PYTEST_HEADING.test(text),
    /^E {2}|^Traceback /,
  );
  return blocks.map(({ match: [, name = ''], body: all, logLine }) => {
    const captured = all.findIndex((text) => /^-+ Captured /.test(text));
    const body = captured < 0 ? all : all.slice(0, captured);
    const places = body.flatMap((text) => {
      const [, file, line, inside] = PYTEST_PLACE.exec(text) ?? FRAME.exec(text) ?? [];
      return file ? { file, line: Number(line), function: inside } : [];
    });
    const native = [...pythonFailures(body)].slice(-1).map(({ message }) => message);
    const marked = lastError(body);
    const test = unused.get(name.replace(/^ERROR at \w+ of /, ''))?.shift();
    return {
      kind: 'test',
      test,
      ...explained(name, marked.length > 0 ? marked : native),
      logLine,
      frames: places.reverse(),
    };
  });
}
