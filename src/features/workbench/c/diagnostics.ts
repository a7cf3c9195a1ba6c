import { basename } from 'node:path';
import * as z from 'zod';
import { Lines } from '../../../core/syntax/lines.ts';
import { perFile } from '../../../core/workspace/text-file.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { fromRoot, sourceFile } from '../frames.ts';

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

function parseLine(text: string, workspace: Workspace): (Diagnostic & { isNote?: boolean }) | undefined {
  if (FRAMING.test(text)) return undefined;
  const [, file, line, column, level, said = ''] = COMPILER.exec(text.replace(LINKER_NAME, '')) ?? [];
  if (!level) return linkerDiagnostic(text, workspace);
  return {
    ...placeOf(workspace, file, line, column),
    severity: level.toLowerCase() === 'error' ? 'error' : 'warning',
    message: said.replace(OPTION, ''),
    option: OPTION.exec(said)?.[1],
    isNote: level === 'note',
  };
}

/** What gcc or clang, and the linker behind them, printed. A note belongs to the diagnostic before it. */
export function parseDiagnostics(log: string, workspace: Workspace): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const text of log.split(/\r?\n/)) {
    const parsed = parseLine(text.slice(0, 2000), workspace);
    const last = diagnostics.at(-1);
    if (parsed && !parsed.isNote) diagnostics.push(parsed);
    else if (parsed && last && parsed.message !== last.message) last.notes = [...(last.notes ?? []), parsed];
  }
  // Errors come first, since a long list is cut at its end.
  return diagnostics.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}

const MOST_OF_A_BUILD = 20;

/** The diagnostics among all else that make or CMake printed. A header's warning comes once, however often it is included. */
export function buildDiagnostics(log: string, workspace: Workspace, cwd: string): Diagnostic[] {
  const isCompilers = (text: string): boolean =>
    /:\d+: (?:fatal error|error|warning|note): |: (?:undefined reference|multiple definition) /.test(text) ||
    LINKER_NAME.test(text);
  const lines = new Set(log.split('\n').filter(isCompilers));
  return parseDiagnostics(fromRoot([...lines].join('\n'), workspace, cwd), workspace).slice(0, MOST_OF_A_BUILD);
}
