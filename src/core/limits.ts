import { BylawError } from './errors.ts';

const MEGABYTE = 1024 * 1024;

/** Limits come from the operator's environment and never from the project, which is untrusted. */
const LIMITS = {
  fileBytes: { variable: 'BYLAW_MAX_FILE_BYTES', byDefault: 2 * MEGABYTE },
  readBytes: { variable: 'BYLAW_MAX_READ_BYTES', byDefault: 64 * MEGABYTE },
  messageBytes: { variable: 'BYLAW_MAX_MESSAGE_BYTES', byDefault: 10 * MEGABYTE },
  nesting: { variable: 'BYLAW_MAX_NESTING', byDefault: 100 },
  processMs: { variable: 'BYLAW_MAX_PROCESS_MS', byDefault: 30_000 },
  memoryBytes: { variable: 'BYLAW_MAX_MEMORY_BYTES', byDefault: 1024 * MEGABYTE },
  // A test suite takes longer than one program, and has a worker for each core.
  commandMs: { variable: 'BYLAW_MAX_COMMAND_MS', byDefault: 600_000 },
  commandMemoryBytes: { variable: 'BYLAW_MAX_COMMAND_MEMORY_BYTES', byDefault: 8192 * MEGABYTE },
  outputBytes: { variable: 'BYLAW_MAX_OUTPUT_BYTES', byDefault: MEGABYTE },
  requests: { variable: 'BYLAW_MAX_REQUESTS', byDefault: 100 },
  streams: { variable: 'BYLAW_MAX_STREAMS', byDefault: 1000 },
  // Kubernetes kills a process 30 seconds after asking it to stop.
  stopMs: { variable: 'BYLAW_MAX_STOP_MS', byDefault: 25_000 },
  // Many MCP clients give up on a call after a minute.
  modelMs: { variable: 'BYLAW_MAX_MODEL_MS', byDefault: 55_000 },
};

export type LimitName = keyof typeof LIMITS;

export function limit(name: LimitName): number {
  const { variable, byDefault } = LIMITS[name];
  const setting = process.env[variable];
  if (!setting) return byDefault;
  if (/^[1-9]\d*$/.test(setting)) return Number(setting);
  throw new BylawError('invalid_argument', `${variable} must be a positive whole number, not "${setting}".`, [
    `Unset ${variable} to use the default, ${byDefault}.`,
  ]);
}

export function describeLimit(name: LimitName): string {
  const value = limit(name);
  if (name === 'nesting') return `${value} levels`;
  if (name.endsWith('Ms')) return `${value / 1000} s`;
  return value % MEGABYTE === 0 ? `${value / MEGABYTE} MB` : `${value} bytes`;
}

export const variableOf = (name: LimitName): string => LIMITS[name].variable;

/** The error for `subject` passing a limit, with the variable that raises it. */
export function overLimit(name: LimitName, subject: string): BylawError {
  return new BylawError(
    'limit_exceeded',
    `${subject} is over the limit of ${describeLimit(name)}.`,
    [`Make it smaller, or raise ${LIMITS[name].variable}.`],
    { limit: limit(name) },
  );
}

export function enforceSize(name: LimitName, subject: string, text: string): void {
  if (Buffer.byteLength(text) > limit(name)) throw overLimit(name, subject);
}
