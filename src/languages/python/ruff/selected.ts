import { type Diagnostic, PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { memoize } from 'es-toolkit';
import type { LintReport } from '../../linter.ts';

const workspaceOf = memoize((codes: string): Workspace | undefined => {
  // A check that is still in preview runs if it is named in full.
  const lint = { select: codes.split(','), preview: true, 'explicit-preview-rules': true };
  try {
    // In preview Ruff passes over a code that it does not know, and otherwise refuses it.
    new Workspace({ lint: { 'per-file-ignores': { any: lint.select } } }, PositionEncoding.Utf32).free();
    return new Workspace({ 'target-version': 'py314', 'output-prefer-rule-codes': true, lint }, PositionEncoding.Utf32);
  } catch {
    return undefined;
  }
});

export function checkSelected(text: string, codes: string[]): LintReport | null {
  const diagnostics: Diagnostic[] | undefined = workspaceOf(codes.join())?.check(text);
  if (!diagnostics) return null;
  const broken = diagnostics.find(({ code }) => !/^[A-Z]+\d+$/.test(code ?? ''));
  if (broken) return { hits: [], syntaxErrorLine: broken.start_location.row };
  return {
    hits: diagnostics.map(({ code, message, start_location: start, end_location: end }) => ({
      check: code ?? '',
      message,
      ...{ line: start.row, column: start.column, endLine: end.row, endColumn: end.column },
    })),
  };
}
