import type { Fix } from '../../core/finding.ts';
import type { Lines } from '../../core/syntax/lines.ts';
import type { Node, Span } from '../../core/syntax/tree.ts';
import { toFix } from '../tree-rule.ts';
import type { Rewrite } from './rule.ts';
import { allArguments } from './semantic/expressions.ts';
import type { PythonFile } from './semantic/file.ts';

type Edit = Rewrite['edits'][number];

export { quote } from '../messages.ts';

export function replace(span: Span, text: string, description: string, ...imports: string[]): Rewrite {
  return { description, edits: [[span, text]], imports };
}

export function insert(offset: number, text: string): Edit {
  return [{ start: offset, end: offset }, text];
}

export function addArgument(call: Node, text: string): Edit {
  const last = allArguments(call).at(-1);
  return last ? insert(last.end, `, ${text}`) : insert(call.end - 1, text);
}

export function lineStart(file: PythonFile, { start }: Span): number {
  return start === 0 ? 0 : file.text.lastIndexOf('\n', start - 1) + 1;
}

export function indentOf(file: PythonFile, span: Span): string {
  return /^[ \t]*/.exec(file.text.slice(lineStart(file, span), span.start))?.[0] ?? '';
}

/** Runs a blocking call in a worker thread. */
export function inThread(call: Node): Rewrite {
  const parts = [call.field('function'), ...allArguments(call)].map((part) => part?.text);
  const awaited = `await asyncio.to_thread(${parts.join(', ')})`;
  const text = call.parent?.is('attribute', 'subscript') ? `(${awaited})` : awaited;
  return replace(call, text, 'Run the call in a worker thread', 'import asyncio');
}

/** New imports go before the first statement that is neither the docstring nor a `__future__` import. */
function importEdits(file: PythonFile, imports: string[]): Edit[] {
  const missing = imports.filter((statement) => !file.module.bindings.has(statement.split(' ').at(-1) ?? ''));
  if (missing.length === 0) return [];
  const first = file.module.node.children.find(
    (node, index) => !node.is('future_import_statement') && !(index === 0 && node.children[0]?.is('string')),
  );
  const gap = first?.is('import_statement', 'import_from_statement') ? '' : '\n';
  return [insert(first ? lineStart(file, first) : 0, `${missing.join('\n')}\n${gap}`)];
}

export function fixWithImports(file: PythonFile, lines: Lines, { description, edits, imports = [] }: Rewrite): Fix {
  return toFix({ description, edits: [...importEdits(file, imports), ...edits] }, lines);
}
