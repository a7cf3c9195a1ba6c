import { readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { type Diagnostic, PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { run, scratchFolder } from '../bench/measure.ts';
import { lazy } from '../src/core/async.ts';
import type { Finding } from '../src/core/finding.ts';
import { packagePath } from '../src/core/package.ts';

export type Remark = Pick<Finding, 'rule' | 'issue' | 'line' | 'endLine'>;

interface OxlintReport {
  diagnostics: { code?: string; message: string; labels: { span: { line: number } }[] }[];
}

const ruff = lazy(() => new Workspace({ lint: { select: ['ALL'] } }, PositionEncoding.Utf32));
const scratch = lazy(scratchFolder);

/** What Ruff or oxlint says of a file with every rule on, and without the project's config. */
export async function remarksOfPeer(folder: string, file: string): Promise<Remark[]> {
  const text = readFileSync(join(folder, file), 'utf8');
  if (file.endsWith('.py')) {
    return ruff()
      .check(text)
      .map(({ code, message, start_location, end_location }: Diagnostic) => ({
        rule: code ?? '',
        issue: message,
        line: start_location.row,
        endLine: end_location.row,
      }));
  }
  if (!/\.[cm]?[jt]sx?$/.test(file)) return [];
  const copy = `file${extname(file)}`;
  writeFileSync(join(scratch(), copy), text);
  const args = [
    packagePath('node_modules/oxlint/bin/oxlint'),
    '-W',
    'all',
    '--react-plugin',
    '--promise-plugin',
    '-f',
    'json',
    copy,
  ];
  const { diagnostics }: OxlintReport = JSON.parse(
    await run(process.execPath, args, { cwd: scratch(), succeeded: (code) => code <= 1 }),
  );
  return diagnostics.flatMap(({ code = '', message, labels }) =>
    labels
      .slice(0, 1)
      .map(({ span: { line } }) => ({ rule: code.replace(/.*\(|\)/g, ''), issue: message, line, endLine: line })),
  );
}
