import type { Diagnostic } from '@astral-sh/ruff-wasm-nodejs';
import { pythonNames } from '../names.ts';
import type { PythonSettings } from '../settings.ts';
import { checkWithRuff } from './check.ts';

type Location = Diagnostic['start_location'];
type RuffEdit = NonNullable<Diagnostic['fix']>['edits'][number];

/** What is wrong only because the function, loop or module around a fragment is missing. */
const MISSING_SURROUNDINGS = new Set(['F404', 'F701', 'F702', 'F704', 'F706', 'F822', 'PLE0117', 'PLE0704', 'PLE1142']);
const OUTSIDE = /outside (of )?(an? )?(async|function|loop)|at module level|no binding for nonlocal|__future__/i;

export function quotedName(message: string): string {
  return /`([^`]+)`/.exec(message)?.[1] ?? '';
}

function importOf(name: string, text: string): string[] {
  const qualified = pythonNames().assumedImport(name, text);
  if (!qualified) return [];
  const dot = qualified.lastIndexOf('.');
  const from = dot < 0 ? '' : `from ${qualified.slice(0, dot)} `;
  const imported = qualified.slice(dot + 1);
  return [`${from}import ${imported}${imported === name ? '' : ` as ${name}`}\n`];
}

/** Moves a diagnostic up by the lines that were put before the text. */
function withoutPreamble(diagnostic: Diagnostic, rows: number): Diagnostic {
  const move = ({ row, column }: Location): Location =>
    row > rows ? { row: row - rows, column } : { row: 1, column: 1 };
  const moveEdit = ({ content, location, end_location }: RuffEdit): RuffEdit => ({
    content: content && location.row <= rows ? `${content.trimEnd()}\n` : content,
    location: move(location),
    end_location: move(end_location),
  });
  const { start_location, end_location, fix } = diagnostic;
  return {
    ...diagnostic,
    start_location: move(start_location),
    end_location: move(end_location),
    fix: fix && { ...fix, edits: fix.edits.map(moveEdit) },
  };
}

/** Checks pasted code as if the well-known names that it uses were imported. */
export function checkFragment(text: string, settings: PythonSettings): Diagnostic[] {
  let diagnostics = checkWithRuff(text, settings);
  const unknown = new Set(diagnostics.filter(({ code }) => code === 'F821').map(({ message }) => quotedName(message)));
  const imports = [...unknown].flatMap((name) => importOf(name, text));
  if (imports.length > 0) {
    diagnostics = checkWithRuff(imports.join('') + text, settings)
      .filter(({ start_location }) => start_location.row > imports.length)
      .map((diagnostic) => withoutPreamble(diagnostic, imports.length));
  }
  return diagnostics.filter(({ code, message }) =>
    code === 'invalid-syntax' ? !OUTSIDE.test(message) : !MISSING_SURROUNDINGS.has(code ?? ''),
  );
}
