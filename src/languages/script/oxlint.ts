import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { memoize } from 'es-toolkit';
import * as z from 'zod';
import { lazy } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { batched } from '../../core/jobs/batch.ts';
import { limit, overLimit } from '../../core/limits.ts';
import { readDataTable } from '../../core/package.ts';
import { groupBy } from '../../core/strings.ts';
import { explainScratchError, makeScratchFolder } from '../../core/workspace/leftovers.ts';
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

interface Script {
  text: string;
  extension: string;
}

const program = lazy((): string =>
  join(dirname(createRequire(import.meta.url).resolve('oxlint/package.json')), 'bin', 'oxlint'),
);

function configOf(codes: readonly string[], options: Record<string, unknown[]> = {}): string {
  return JSON.stringify({
    plugins: [...new Set(codes.flatMap((code) => code.split('/').slice(0, -1)))],
    categories: { correctness: 'off' },
    rules: Object.fromEntries(codes.map((code) => [code, ['error', ...(options[code] ?? [])]])),
  });
}

const builtInConfig = lazy((): string => {
  const options = z.record(z.string(), z.array(z.unknown())).parse(readDataTable('checks/oxlint-options.yaml'));
  return configOf(
    [...ruleTable('javascript').values()].flatMap((entry) => entry.codes),
    options,
  );
});

const listedRules = z.array(z.object({ scope: z.string(), value: z.string(), type_aware: z.boolean() }));

/** Every rule of the bundled oxlint. */
export const oxlintRules = lazy(() =>
  inOwnFolder(async (cwd) => {
    // It lists its rules only where there is a file to lint.
    writeFileSync(join(cwd, 'empty.js'), '');
    writeFileSync(join(cwd, 'config.json'), '{}');
    const args = [program(), '--config', 'config.json', '--rules', '--format', 'json'];
    const { stdout } = await runProcess(process.execPath, args, { cwd, env: { SystemRoot: process.env.SystemRoot } });
    return listedRules.parse(JSON.parse(stdout.toString()));
  }),
);

async function inOwnFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = makeScratchFolder('oxlint');
  try {
    return await work(folder);
  } catch (error) {
    throw explainScratchError(error);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** oxlint reads only files. Copies in a folder of our own also keep it from the project's config, which can run code. */
function run(batch: readonly Script[], config: string): Promise<Diagnostic[][]> {
  return inOwnFolder(async (folder) => {
    const names = batch.map(({ extension }, index) => `${index}${extension}`);
    for (const [index, { text }] of batch.entries()) writeFileSync(join(folder, names[index] ?? ''), text);
    writeFileSync(join(folder, 'config.json'), config);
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
  });
}

/** What oxlint says of one text. A run costs a tenth of a second however small, so texts that arrive together share one. */
export const oxlint = batched((batch: Script[]) => run(batch, builtInConfig()), { oneAtATime: true });

/** The same with these rules alone, joined by commas. */
export const oxlintWith = memoize((rules: string) =>
  batched((batch: Script[]) => run(batch, configOf(rules.split(','))), { oneAtATime: true }),
);
