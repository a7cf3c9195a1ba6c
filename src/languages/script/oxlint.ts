import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import * as z from 'zod';
import { lazy } from '../../core/async.ts';
import { BylawError, cancelled } from '../../core/errors.ts';
import { limit, overLimit } from '../../core/limits.ts';
import { readDataTable } from '../../core/package.ts';
import { groupBy } from '../../core/strings.ts';
import { runProcess } from '../../core/workspace/process.ts';
import { ruleTable } from '../rule-table.ts';

const diagnosticSchema = z.object({
  message: z.string(),
  /** Such as `eslint(eqeqeq)`. A syntax error has none, or one of the TypeScript compiler's. */
  code: z.string().optional(),
  filename: z.string(),
  /** Offsets count UTF-8 bytes. */
  labels: z.array(z.object({ span: z.object({ offset: z.number(), length: z.number() }) })),
});

export type Diagnostic = z.infer<typeof diagnosticSchema>;

interface Waiting {
  text: string;
  extension: string;
  signal?: AbortSignal;
  resolve(diagnostics: Diagnostic[]): void;
  reject(error: unknown): void;
}

const program = lazy((): string =>
  join(dirname(createRequire(import.meta.url).resolve('oxlint/package.json')), 'bin', 'oxlint'),
);

const config = lazy((): string => {
  const options = z.record(z.string(), z.array(z.unknown())).parse(readDataTable('checks/oxlint-options.yaml'));
  const codes = [...ruleTable('javascript').values()].flatMap((entry) => entry.codes);
  return JSON.stringify({
    plugins: [...new Set(codes.flatMap((code) => code.split('/').slice(0, -1)))],
    categories: { correctness: 'off' },
    rules: Object.fromEntries(codes.map((code) => [code, ['error', ...(options[code] ?? [])]])),
  });
});

/** oxlint reads only files. Copies in a folder of our own also keep it from the project's config, which can run code. */
async function run(batch: readonly Waiting[]): Promise<Diagnostic[][]> {
  const folder = mkdtempSync(join(tmpdir(), 'bylaw-oxlint-'));
  try {
    const names = batch.map(({ extension }, index) => `${index}${extension}`);
    for (const [index, { text }] of batch.entries()) writeFileSync(join(folder, names[index] ?? ''), text);
    writeFileSync(join(folder, 'config.json'), config());
    const args = [
      program(),
      '--config',
      'config.json',
      '--disable-nested-config',
      '--no-ignore',
      '--format',
      'json',
      ...names,
    ];
    const env = { SystemRoot: process.env.SystemRoot };
    const result = await runProcess(process.execPath, args, { cwd: folder, env, maxOutputBytes: limit('readBytes') });
    if (result.timedOut) throw overLimit('processMs', 'The time to analyse this code');
    if (result.truncated) throw overLimit('readBytes', "The analyser's report on this code");
    const output = result.stdout.toString();
    if (!output.startsWith('{') || result.signal) {
      throw new BylawError(
        'unavailable',
        `The analyser crashed on this code (${result.signal ?? `exit code ${result.exitCode}`}).`,
        ['Very deep nesting is the usual cause.'],
      );
    }
    const { diagnostics } = z.object({ diagnostics: z.array(diagnosticSchema) }).parse(JSON.parse(output));
    const byFile = groupBy(diagnostics, ({ filename }) => filename);
    return names.map((name) => byFile.get(name) ?? []);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** One bad file kills its batch, so a failed batch is halved until that file stands alone. */
async function settle(all: readonly Waiting[]): Promise<void> {
  for (const { signal, reject } of all) if (signal?.aborted) reject(cancelled());
  const batch = all.filter(({ signal }) => !signal?.aborted);
  if (batch.length === 0) return;
  try {
    for (const [index, diagnostics] of (await run(batch)).entries()) batch[index]?.resolve(diagnostics);
  } catch (error) {
    if (batch.length === 1) return batch[0]?.reject(error);
    await settle(batch.slice(0, batch.length >> 1));
    await settle(batch.slice(batch.length >> 1));
  }
}

const MOST_PER_RUN = 1000;
const waiting: Waiting[] = [];
let isDraining = false;

async function drain(): Promise<void> {
  isDraining = true;
  // A run costs a tenth of a second however small, so it waits for the files that are on their way.
  for (await setImmediate(); waiting.length > 0; await setImmediate()) await settle(waiting.splice(0, MOST_PER_RUN));
  isDraining = false;
}

/** What oxlint says of one text. Texts that arrive together share a run. */
export function oxlint(text: string, extension: string, signal?: AbortSignal): Promise<Diagnostic[]> {
  return new Promise((resolve, reject) => {
    waiting.push({ text, extension, signal, resolve, reject });
    if (!isDraining) void drain();
  });
}
