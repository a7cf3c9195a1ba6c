import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type CodeAction,
  CodeActionKind,
  type Diagnostic,
  DiagnosticSeverity,
  type Range as EditorRange,
  type TextEdit,
} from 'vscode-languageserver/node';
import { lazy } from '../core/async.ts';
import type { Severity } from '../core/finding.ts';
import { readDataTable } from '../core/package.ts';
import { type Lines, lineEndingOf, type Range, toLf } from '../core/syntax/lines.ts';
import { IGNORE_MARK } from '../features/review/ignores.ts';
import type { Inspection, Remark } from './inspect.ts';

const SEVERITY: Record<Severity, DiagnosticSeverity> = {
  critical: DiagnosticSeverity.Error,
  important: DiagnosticSeverity.Warning,
  'nice-to-have': DiagnosticSeverity.Information,
};

/** Editors count from 0, and in UTF-16 units. */
function editorRange({ line, column, endLine, endColumn }: Range, lines: Lines): EditorRange {
  const at = (row: number, offset: number): EditorRange['start'] => ({
    line: row - 1,
    character: lines.offset(row, offset) - lines.start(row),
  });
  return { start: at(line, column), end: at(endLine, endColumn) };
}

/** A finding about a whole line or file has no width, and could be neither seen nor pointed at. */
export function rangeOf(remark: Range, lines: Lines): EditorRange {
  const isEmpty = remark.line === remark.endLine && remark.column === remark.endColumn;
  return editorRange(isEmpty ? lines.lineRange(remark.line) : remark, lines);
}

function diagnosticOf(remark: Remark, lines: Lines): Diagnostic {
  const { severity, rule, issue } = remark;
  return { range: rangeOf(remark, lines), severity: SEVERITY[severity], code: rule, source: 'bylaw', message: issue };
}

export function diagnosticsOf({ remarks, failure }: Inspection, lines: Lines): Diagnostic[] {
  const diagnostics = remarks.map((remark) => diagnosticOf(remark, lines));
  if (!failure) return diagnostics;
  const range = editorRange(lines.lineRange(failure.line ?? 1), lines);
  const message = `This file was not reviewed. ${failure.message}`;
  return [{ range, severity: DiagnosticSeverity.Error, source: 'bylaw', message }, ...diagnostics];
}

/** A project's text must not become a link, an image or HTML. Its code spans stay. */
function asMarkdown(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/(?<!`)`[^`]+`(?!`)|[\\`*_[\]<>#~&]/g, (found) => (found.length > 1 ? found : `\\${found}`));
}

export function hoverText({ rule, issue, recommendation, origin }: Remark, root: string): string {
  const link = origin && `[${asMarkdown(origin.path)}](<${pathToFileURL(join(root, origin.path))}>)`;
  return [
    `**${asMarkdown(rule)}**: ${asMarkdown(issue)}`,
    origin?.sentence && `> ${asMarkdown(origin.sentence)}`,
    recommendation !== origin?.sentence && asMarkdown(recommendation),
    origin?.title ? `${asMarkdown(origin.title)}, ${link}` : link,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** For each form of comment, the extensions of the files that take it. */
const commentForms = lazy(() => Object.entries(readDataTable('comments.yaml') as Record<string, string>));

function ignoreComment({ rule, line, file = '' }: Remark, lines: Lines): TextEdit | undefined {
  const extension = extname(file).slice(1).toLowerCase();
  const [form] = commentForms().find(([, extensions]) => extensions.split(' ').includes(extension)) ?? [];
  const above = line > 1 ? lines.at(line - 1) : '';
  // Below a backslash a comment would end the statement.
  if (!form || /^(syntax-error|unused-ignore|ignore-without-reason)$/.test(rule) || above.endsWith('\\'))
    return undefined;
  // Between JSX tags, `//` is text that the page would show.
  const isInMarkup = /^[jt]sx$/.test(extension) && /([^=]>|^\s*\{.*\})\s*$/.test(above);
  const comment = (isInMarkup ? '{/* TEXT */}' : form).replace('TEXT', () => `${IGNORE_MARK} ${rule}: `);
  const start = { line: line - 1, character: 0 };
  const newText = `${/^\s*/.exec(lines.at(line))?.[0]}${comment}${lineEndingOf(lines.text)}`;
  return { range: { start, end: start }, newText };
}

/** The finding's fix, and the comment that silences it. The comment is itself a finding until it has a reason. */
export function actionsOf(remark: Remark, uri: string, lines: Lines): CodeAction[] {
  const { fix, rule } = remark;
  const action = (title: string, edits: TextEdit[], isPreferred = false): CodeAction => ({
    title,
    kind: CodeActionKind.QuickFix,
    diagnostics: [diagnosticOf(remark, lines)],
    isPreferred,
    edit: { changes: { [uri]: edits } },
  });
  const edits = fix?.edits.map((edit) => ({
    range: editorRange(edit, lines),
    newText: toLf(edit.text).replaceAll('\n', lineEndingOf(lines.text)),
  }));
  const comment = ignoreComment(remark, lines);
  return [
    ...(fix && edits ? [action(fix.description, edits, fix.safe)] : []),
    ...(comment ? [action(`Ignore ${rule} here, with a reason`, [comment])] : []),
  ];
}
