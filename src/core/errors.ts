import { log } from './log.ts';
import { plural, wholeCharacters } from './strings.ts';

const KEPT_AT_EACH_END = 1500;

export type ErrorType =
  | 'invalid_argument'
  | 'invalid_file'
  | 'not_found'
  | 'permission_denied'
  | 'limit_exceeded'
  | 'conflict'
  | 'unavailable'
  | 'cancelled'
  | 'internal';

export interface ErrorReport {
  type: ErrorType;
  message: string;
  suggestions: string[];
  details: Record<string, unknown>;
}

/** A failure that the caller can act on: the message names the cause, and the suggestions name the fix. */
export class BylawError extends Error {
  readonly type: ErrorType;
  readonly suggestions: string[];
  readonly details: Record<string, unknown>;

  constructor(type: ErrorType, message: string, suggestions: string[], details: Record<string, unknown> = {}) {
    super(message);
    this.type = type;
    this.suggestions = suggestions;
    this.details = details;
  }
}

/** A fault in a user's file, reported as `file:line: problem`. */
export function invalidFile(file: string, line: number, problem: string, suggestions: string[]): BylawError {
  return new BylawError('invalid_file', `${file}:${line}: ${problem}`, suggestions, { file, line });
}

/** Node's code for a failed system call, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export function isNotFound(error: unknown): boolean {
  return error instanceof BylawError && error.type === 'not_found';
}

export function throwIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw cancelled();
}

export function cancelled(): BylawError {
  return new BylawError('cancelled', 'The call was cancelled.', ['Call again if you still need the result.']);
}

/** A message can quote input of any length. Its start names the place and its end the cause, so the middle goes. */
function bounded(text: string): string {
  const excess = text.length - 2 * KEPT_AT_EACH_END;
  if (excess <= 0) return text;
  const end = text.slice(-KEPT_AT_EACH_END).replace(/^\p{Surrogate}/u, '');
  return `${wholeCharacters(text, KEPT_AT_EACH_END)} [${plural(excess, 'character')} left out] ${end}`;
}

/** What a caller may see of an error. A bug shows only an id, and its stack goes to the log under that id. */
export function reportError(error: unknown): ErrorReport {
  if (error instanceof BylawError) {
    const { type, message, suggestions, details } = error;
    return { type, message: bounded(message), suggestions: suggestions.map(bounded), details };
  }
  const id = crypto.randomUUID().slice(0, 8);
  log('error', `internal error ${id}: ${error instanceof Error ? error.stack : String(error)}`);
  return {
    type: 'internal',
    message: `Bylaw hit an internal error (id ${id}).`,
    suggestions: [`Report it with the lines that Bylaw logged to stderr under ${id}.`],
    details: { id },
  };
}

/** What `work` gives, or `fallback` if it throws. Only for work where the cause of a failure makes no difference. */
export function orElse<Value, Fallback>(work: () => Value, fallback: Fallback): Value | Fallback {
  try {
    return work();
  } catch {
    return fallback;
  }
}
