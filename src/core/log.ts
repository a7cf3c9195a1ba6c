const LEVELS = ['debug', 'info', 'warning', 'error'] as const;
type Level = (typeof LEVELS)[number];

const SYNONYMS: Record<string, Level> = { trace: 'debug', warn: 'warning', critical: 'error', fatal: 'error' };

function threshold(): number {
  const name = (process.env.LOG_LEVEL ?? '').toLowerCase();
  const level = LEVELS.find((known) => known === name) ?? SYNONYMS[name] ?? 'info';
  return LEVELS.indexOf(level);
}

/** Logs go to stderr, because stdout belongs to the protocol or to a command's result. */
export function log(level: Level, message: string): void {
  if (LEVELS.indexOf(level) >= threshold()) process.stderr.write(`bylaw: ${level}: ${message}\n`);
}
