import { explained, type Failure, takeBlocks } from './failure.ts';
import { frameOf } from './node.ts';

const FILE_HEADING = /^\s*FAIL +(?:\S+ +)?(\S+\.[cm]?[jt]sx?)( > .+)?(?: \[ .* \]| \(.*\))?$/;
const CODE_FRAME = /^\s*>? *\d* ?\|/;

/** A failure from the lines under its heading: the message, then a comparison, source code and a stack. */
function failureOf(test: string, body: readonly string[], logLine: number): Failure {
  const end = body.findIndex((text) => CODE_FRAME.test(text) || frameOf(text) !== undefined);
  return {
    kind: 'test',
    test,
    ...explained(test.replace(/^\S+ > /, ''), end < 0 ? body : body.slice(0, end)),
    logLine,
    frames: body.flatMap((text) => frameOf(text) ?? []),
  };
}

export function jestFailures(lines: string[]): Failure[] {
  const isOutside = (text: string): boolean => /^(\S| {1,3}\S)/.test(text);
  takeBlocks(lines, /^ {2}console\.\w+$/, isOutside);
  let file = '';
  const files = lines.map((text) => {
    file = FILE_HEADING.exec(text)?.[1] ?? file;
    return file;
  });
  return takeBlocks(lines, /^\s*● (.+)/, isOutside).flatMap(({ match: [, title = ''], body, logLine }) => {
    if (/^(Console|(Validation|Deprecation) Warning:?)$/.test(title)) return [];
    const names = title === 'Test suite failed to run' ? [] : title.split(' › ');
    return failureOf([files[logLine - 1], ...names].filter(Boolean).join(' > '), body, logLine);
  });
}

export function vitestFailures(lines: string[]): Failure[] {
  takeBlocks(lines, /^std(out|err) \| /, (text) => text === '');
  const heading = new RegExp(`^(?=.* > |.* \\]$)${FILE_HEADING.source}`);
  const blocks = takeBlocks(lines, heading, (text) => text.startsWith('⎯') || FILE_HEADING.test(text));
  // Tests that fail alike stand above one error.
  let shared: readonly string[] = [];
  return blocks.reverse().map(({ match: [, file = '', names = ''], body, logLine }) => {
    shared = body.length > 0 ? body : shared;
    return failureOf(file + names, shared, logLine);
  });
}

/** What Node's own runner prints when its output is no terminal. */
export function tapFailures(lines: string[]): Failure[] {
  const blocks = takeBlocks(lines, /^\s*not ok \d+ - (.+)/, (text) => /^\s*(\.\.\.$|(not )?ok \d|#)/.test(text));
  return blocks.flatMap(({ match: [, test = ''], body, logLine }) => {
    const field = (name: string): string[] => {
      const start = body.findIndex((text) => text.trimStart().startsWith(`${name}:`));
      const indent = body[start]?.search(/\S/) ?? 0;
      const end = body.findIndex((text, at) => at > start && text !== '' && text.search(/\S/) <= indent);
      const [first = '', ...rest] = start < 0 ? [] : body.slice(start, end < 0 ? undefined : end);
      return [first.replace(/^\s*\w+: ?(\|-?)?/, '').replace(/^'(.*)'$/, '$1'), ...rest].filter(Boolean);
    };
    if (field('failureType')[0] === 'subtestsFailed' || / # TODO/.test(test)) return [];
    const [expected, received] = ['expected', 'actual'].map(
      (name) => field(name).join(' ').replace(/\s+/g, ' ').trim() || undefined,
    );
    const stack = field('stack').flatMap((text) => frameOf(text) ?? []);
    const frames = stack.length > 0 ? stack : field('location').flatMap((text) => frameOf(` ${text}`) ?? []);
    return { kind: 'test' as const, test, ...explained(test, field('error')), expected, received, logLine, frames };
  });
}
