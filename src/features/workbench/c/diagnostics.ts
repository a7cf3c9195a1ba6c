import { basename } from 'node:path';
import * as z from 'zod';
import { Lines } from '../../../core/syntax/lines.ts';
import { perFile } from '../../../core/workspace/text-file.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { sourceFile } from '../frames.ts';

const placeShape = { file: z.string().optional(), line: z.int().optional(), column: z.int().optional() };

export const diagnosticSchema = z.object({
  ...placeShape,
  severity: z.enum(['error', 'warning']),
  message: z.string(),
  option: z.string().optional().describe('The flag or checker that gave it, such as -Wunused-variable.'),
  notes: z.array(z.object({ ...placeShape, message: z.string() })).optional(),
});

export type Diagnostic = z.infer<typeof diagnosticSchema>;
type Place = Pick<Diagnostic, 'file' | 'line' | 'column'>;

const COMPILER = /^(.+?)(?::(\d+))?(?::(\d+))?: (?:fatal )?(error|warning|note): (.*)$/i;
const OPTION = / \[(-W[^\]]+|[a-z]+\.[\w.]+)\]$/;
const LINKER_NAME = /^\S*\bld(?:\.\w+)?: /;
const TEMPORARY_OBJECT = /(?<=; )\S+\.o:/;
const LINKER = /^(.+?):(?:(\d+)(?::\(.*?\))?|\(.*?\)): (warning: )?(.*)$/;
/** Lines that only introduce, or sum up, the ones that say what is wrong. */
const FRAMING =
  /: in function [`'].*':$|ld returned \d+ exit status|linker command failed|^(In file included| +) ?from /;

const linesOf = perFile(({ text }) => new Lines(text));

/** Compilers count columns in bytes. */
function characterColumn(workspace: Workspace, file: string, line: number, bytes: number): number {
  try {
    const source = workspace.read(file);
    if (source.encoding.charset !== 'utf-8') return bytes;
    const encoded = Buffer.from(linesOf(source).at(line));
    return [...encoded.subarray(0, bytes - 1).toString()].length + 1;
  } catch {
    return bytes;
  }
}

function placeOf(workspace: Workspace, named = '', line?: string, column?: string): Place {
  const file = sourceFile(workspace, named);
  if (!line) return { file };
  if (!file) return { file: `<${basename(named).replace(/^<|>$/g, '')}>`, line: Number(line) };
  const at = Number(line);
  return { file, line: at, column: column ? characterColumn(workspace, file, at, Number(column)) : undefined };
}

function linkerDiagnostic(text: string, workspace: Workspace): Diagnostic | undefined {
  const rest = text.replace(LINKER_NAME, '').replace(TEMPORARY_OBJECT, '');
  const [, file, line, warning, message] = LINKER.exec(rest) ?? [];
  if (message) return { ...placeOf(workspace, file, line), severity: warning ? 'warning' : 'error', message };
  return rest === text ? undefined : { severity: rest.startsWith('warning') ? 'warning' : 'error', message: rest };
}

/** What gcc or clang, and the linker behind them, printed. A note belongs to the diagnostic before it. */
export function parseDiagnostics(log: string, workspace: Workspace): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const whole of log.split(/\r?\n/)) {
    const text = whole.slice(0, 2000);
    if (FRAMING.test(text)) continue;
    const [, file, line, column, level, said = ''] = COMPILER.exec(text.replace(LINKER_NAME, '')) ?? [];
    const place = placeOf(workspace, file, line, column);
    const last = diagnostics.at(-1);
    if (!level) {
      diagnostics.push(...[linkerDiagnostic(text, workspace) ?? []].flat());
    } else if (level !== 'note') {
      const severity = level.toLowerCase() === 'error' ? 'error' : 'warning';
      diagnostics.push({ ...place, severity, message: said.replace(OPTION, ''), option: OPTION.exec(said)?.[1] });
    } else if (last && said !== last.message) {
      last.notes = [...(last.notes ?? []), { ...place, message: said }];
    }
  }
  // Errors come first, since a long list is cut at its end.
  return diagnostics.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}
