import { stripVTControlCharacters } from 'node:util';
import * as z from 'zod';

/** A place that an error names, with its path as it was printed. */
export interface Frame {
  file: string;
  line: number;
  function?: string;
}

export const failureSchema = z.object({
  kind: z.enum(['python', 'node', 'compiler', 'sanitizer', 'test']),
  message: z.string(),
  logLine: z.int().describe('Where it is in the output.'),
});

export interface Failure extends z.output<typeof failureSchema> {
  /** Innermost first. */
  frames: Frame[];
}

/** What a CI system, a container runtime or a logger puts before each line. */
const LINE_PREFIX =
  /^(?:[^\t]{1,100}\t[^\t]{1,200}\t(?=\ufeff?\d{4}-))?(?:[\w.-]{1,40}[-_]\d{1,3} +\| )?\ufeff?(?:\[?\d{4}-\d\d-\d\dT[\d:.]{8,20}Z\]? )?(?:#\d{1,3} \d{1,5}\.\d{1,3} )?/;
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
