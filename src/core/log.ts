const LEVELS = ['debug', 'info', 'warning', 'error'] as const;
type Level = (typeof LEVELS)[number];

const SYNONYMS: Record<string, Level> = { trace: 'debug', warn: 'warning', critical: 'error', fatal: 'error' };
/** Past this, nobody is reading the log, and more lines would only fill memory. */
const MOST_UNWRITTEN_BYTES = 1 << 20;

let isStructured = false;

function threshold(): number {
  const name = (process.env.LOG_LEVEL ?? '').toLowerCase();
  const level = LEVELS.find((known) => known === name) ?? SYNONYMS[name] ?? 'info';
  return LEVELS.indexOf(level);
}

/** From now on each entry is one line of JSON, unless a person is watching. A server outlives the reader of its log. */
export function logAsServer(): void {
  isStructured = !process.stderr.isTTY;
  process.stderr.on('error', () => {});
}

function asText(level: Level, message: string, fields: object): string {
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : ` ${name}=${JSON.stringify(value)}`,
  );
  return `bylaw: ${level}: ${message}${pairs.join('')}`;
}

/** Logs go to stderr, because stdout belongs to the protocol or to a command's result. */
export function log(level: Level, message: string, fields: object = {}): void {
  if (LEVELS.indexOf(level) < threshold() || process.stderr.writableLength > MOST_UNWRITTEN_BYTES) return;
  const line = isStructured
    ? JSON.stringify({ time: new Date().toISOString(), level, message, ...fields })
    : asText(level, message, fields);
  process.stderr.write(`${line}\n`);
}
