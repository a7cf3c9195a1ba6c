import { stripVTControlCharacters } from 'node:util';
import * as z from 'zod';
import { abbreviate } from '../../../core/strings.ts';

/** A place that an error names, with its path as it was printed. */
export interface Frame {
  file: string;
  line: number;
  function?: string;
}

export const failureSchema = z.object({
  kind: z.enum(['python', 'node', 'compiler', 'sanitizer', 'test', 'panic']),
  message: z.string(),
  test: z.string().optional(),
  expected: z.string().optional(),
  received: z.string().optional(),
  detail: z.string().optional().describe('The rest of the message, such as a diff.'),
  logLine: z.int().describe('Where it is in the output.'),
});

export interface Failure extends z.output<typeof failureSchema> {
  /** Innermost first. */
  frames: Frame[];
  /** The folder that its paths start in, where the output names one. */
  folder?: string;
}

/** What a CI system, a container runtime, a monorepo's task runner or a logger puts before each line. */
const LINE_PREFIX =
  /^(?:[^\t]{1,100}\t[^\t]{1,200}\t(?=\ufeff?\d{4}-))?(?:[\w.-]{1,40}[-_]\d{1,3} +\| )?\ufeff?(?:\[?\d{4}-\d\d-\d\dT[\d:.]{8,20}Z\]? )?(?:#\d{1,3} \d{1,5}\.\d{1,3} )?(?:[@\w/.-]{1,80}[: ]test(?::[\w-]{1,20})?:(?: |$))?/;
/** No line that a parser needs is longer, and the bound keeps every pattern quick. */
const LONGEST_LINE = 500;

/** The lines of a log without their colours. */
export function logLines(log: string): string[] {
  return log.split(/\r?\n/).map((line) =>
    stripVTControlCharacters(line.slice(0, LONGEST_LINE * 4))
      .slice(0, LONGEST_LINE)
      .trimEnd(),
  );
}

export function withoutPrefix(line: string): string {
  return line.replace(LINE_PREFIX, '');
}

export interface LogBlock {
  match: RegExpExecArray;
  body: string[];
  logLine: number;
}

/** Takes each heading and the lines under it out of a log, leaving them blank. With `holds`, only where a line matches that. */
export function takeBlocks(
  lines: string[],
  heading: RegExp,
  isEnd: (text: string) => boolean,
  holds?: RegExp,
): LogBlock[] {
  const blocks: LogBlock[] = [];
  for (let at = 0; at < lines.length; at++) {
    const match = heading.exec(lines[at] ?? '');
    if (!match) continue;
    let end = at + 1;
    while (end < lines.length && !isEnd(lines[end] ?? '')) end++;
    const body = lines.slice(at + 1, end);
    if (!holds || body.some((text) => holds.test(text))) {
      blocks.push({ match, body, logLine: at + 1 });
      lines.fill('', at, end);
    }
    at = end - 1;
  }
  return blocks;
}

const LONGEST_DETAIL = 400;

/** The two sides of a comparison: as they are labelled, or as the lines of a diff that says which sign is which. */
function comparisonIn(lines: readonly string[]): Pick<Failure, 'expected' | 'received'> {
  const labelled = (label: RegExp): string | undefined => lines.flatMap((text) => label.exec(text)?.[1] ?? [])[0];
  const start = lines.findIndex((text) => /^\+ Received/.test(text));
  const side = (sign: string): string | undefined => {
    const own = start < 0 ? [] : lines.slice(start + 1).filter((text) => text.startsWith(sign));
    return (
      abbreviate(
        own
          .map((text) => text.slice(1).trim())
          .join(' ')
          .replace(/,$/, ''),
        200,
      ) || undefined
    );
  };
  return {
    expected: labelled(/^expected(?: \w+)? *: +(.+)/i) ?? side('-'),
    received: labelled(/^(?:received|actual)(?: \w+)? *: +(.+)/i) ?? side('+'),
  };
}

/** A runner's account of a failed test: its first line is the message. */
export function explained(
  name: string,
  said: readonly string[],
): Pick<Failure, 'message' | 'expected' | 'received' | 'detail'> {
  const [first = 'It failed.', ...rest] = said.map((text) => text.trim()).filter(Boolean);
  const [, received, expected] = /(?:\bgot:?| =) (.+?)[,;]? want:? (.+)/.exec(first) ?? [];
  const comparison = expected ? { expected, received } : comparisonIn(rest);
  const isTold =
    !expected && comparison.expected !== undefined && comparison.received !== undefined && rest.length <= 4;
  const detail = isTold ? '' : rest.join('\n').slice(0, LONGEST_DETAIL);
  return { message: `${name}: ${first}`, ...comparison, detail: detail || undefined };
}
