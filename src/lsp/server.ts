import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  CodeActionKind,
  createConnection,
  MessageType,
  type Position,
  type Range,
  ShowMessageNotification,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { orElse, reportError } from '../core/errors.ts';
import { version } from '../core/package.ts';
import { Lines } from '../core/syntax/lines.ts';
import { isProjectTop, type RootOptions } from '../core/workspace/find-root.ts';
import { isInside, realPath } from '../core/workspace/paths.ts';
import { openWorkspace } from '../core/workspace/root.ts';
import type { Workspace } from '../core/workspace/workspace.ts';
import { askResident } from '../resident/client.ts';
import { launchResident } from '../resident/launch.ts';
import type { Inspection, Remark } from './inspect.ts';
import { actionsOf, diagnosticsOf, hoverText, rangeOf } from './render.ts';

interface Reviewed {
  inspection: Inspection;
  lines: Lines;
  root: string;
}

const isBefore = (a: Position, b: Position): boolean => (a.line - b.line || a.character - b.character) < 0;
const touches = (a: Range, b: Range): boolean => !isBefore(a.end, b.start) && !isBefore(b.end, a.start);

async function inspectWarmly(workspace: Workspace, path: string, text: string): Promise<Inspection> {
  const { root } = workspace;
  const outcome = await askResident(root, { kind: 'buffer', path, text });
  if (typeof outcome !== 'string') return outcome.value as Inspection;
  if (outcome === 'absent') await launchResident(root);
  return (await import('./inspect.ts')).inspect(workspace, path, text);
}

/** Serves the Language Server Protocol on stdio, until the editor ends it. */
export function serveEditor(access: RootOptions): void {
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  const reviewed = new Map<string, Reviewed>();
  const outdated = new Set<string>();
  const warned = new Set<string>();
  let folders: string[] = [];
  let reviewing = Promise.resolve();

  const warn = (message: string): void => {
    if (warned.has(message)) return;
    warned.add(message);
    void connection.sendNotification(ShowMessageNotification.type, {
      type: MessageType.Warning,
      message: `Bylaw: ${message}`,
    });
  };

  /** The project around the file, else the editor's folder that holds it. */
  const projectOf = (file: string): Workspace | undefined => {
    const around = openWorkspace(access, undefined, dirname(file));
    const folder = isProjectTop(around.root) ? undefined : folders.find((each) => isInside(each, file));
    const workspace = folder ? openWorkspace(access, undefined, folder) : around;
    return workspace.isProject && isInside(workspace.root, file) ? workspace : undefined;
  };

  const reviewDocument = async (uri: string): Promise<void> => {
    const document = documents.get(uri);
    const file = orElse(() => realPath(fileURLToPath(uri)), undefined);
    const workspace = file && projectOf(file);
    if (!document || !workspace) return;
    const [lines, { version }] = [new Lines(document.getText()), document];
    const inspection = await inspectWarmly(workspace, workspace.name(file), lines.text);
    if (outdated.has(uri) || !documents.get(uri)) return;
    reviewed.set(uri, { inspection, lines, root: workspace.root });
    for (const warning of inspection.warnings) warn(warning);
    await connection.sendDiagnostics({ uri, version, diagnostics: diagnosticsOf(inspection, lines) });
  };

  /** Keys that are typed during a review are covered by one more. */
  const schedule = (uri: string): void => {
    if (outdated.has(uri)) return;
    outdated.add(uri);
    reviewing = reviewing
      .then(() => (outdated.delete(uri) ? reviewDocument(uri) : undefined))
      .catch((error: unknown) => warn(reportError(error).message));
  };

  /** The findings of the text as it is now, since a fix for an older one would damage it. */
  const remarksAt = async (uri: string, range: Range): Promise<(Reviewed & { remarks: Remark[] }) | undefined> => {
    await reviewing;
    const known = reviewed.get(uri);
    if (!known || known.lines.text !== documents.get(uri)?.getText()) return undefined;
    return { ...known, remarks: known.inspection.remarks.filter((each) => touches(rangeOf(each, known.lines), range)) };
  };

  connection.onInitialize(({ workspaceFolders, rootUri }) => {
    const uris = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    folders = uris.flatMap((uri) => orElse(() => realPath(fileURLToPath(uri)), []));
    return {
      serverInfo: { name: 'bylaw', version },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
        hoverProvider: true,
      },
    };
  });

  documents.onDidChangeContent(({ document }) => schedule(document.uri));
  // What was saved may be a rule, or a file that another one imports.
  documents.onDidSave(() => documents.keys().forEach(schedule));
  documents.onDidClose(({ document: { uri } }) => {
    reviewed.delete(uri);
    void connection.sendDiagnostics({ uri, diagnostics: [] });
  });

  connection.onCodeAction(async ({ textDocument: { uri }, range: { start, end } }) => {
    // The cursor need only be on the finding's line.
    const found = await remarksAt(uri, { start: { ...start, character: 0 }, end: { ...end, character: Infinity } });
    return found?.remarks.flatMap((remark) => actionsOf(remark, uri, found.lines)) ?? [];
  });

  connection.onHover(async ({ textDocument: { uri }, position }) => {
    const found = await remarksAt(uri, { start: position, end: position });
    const value = found?.remarks.map((remark) => hoverText(remark, found.root)).join('\n\n---\n\n');
    return value ? { contents: { kind: 'markdown', value } } : null;
  });

  documents.listen(connection);
  connection.listen();
}
