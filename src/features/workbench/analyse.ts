import * as z from 'zod';
import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { enforceSize } from '../../core/limits.ts';
import { unsavedFile } from '../../core/scope.ts';
import { groupBy } from '../../core/strings.ts';
import { Lines, toLf } from '../../core/syntax/lines.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { FactReader } from '../../languages/facts/reader.ts';
import {
  extensionOf,
  type Language,
  languageNamed,
  languageOfFile,
  languagesWith,
  syntaxOf,
} from '../../languages/index.ts';
import { type Measures, measureCode } from '../../languages/measure/measures.ts';
import { loadImportGraph } from '../inventory/imports/graph.ts';
import { detectLanguage } from '../review/pasted/detect-language.ts';
import { unwrap } from '../review/pasted/unwrap.ts';

const span = { name: z.string(), line: z.int(), endLine: z.int() };

export const analysisShape = {
  language: z.string(),
  totalLines: z.int(),
  symbols: z.array(z.object({ ...span, kind: z.enum(['class', 'function', 'method']) })),
  functions: z.array(
    z.object({
      ...span,
      className: z.string().optional(),
      parameters: z.array(z.string()),
      codeLines: z.int(),
      nesting: z.int(),
      complexity: z.int().describe('Cyclomatic: one, plus each branch, loop, case, handler and && or ||.'),
      cognitiveComplexity: z.int().describe('The same, but a switch counts once and depth adds to each branch.'),
    }),
  ),
  imports: z.array(
    z.object({
      specifier: z.string(),
      line: z.int(),
      names: z.array(z.string()).optional(),
      targets: z.array(z.string()).optional().describe("The project's files that it leads to."),
    }),
  ),
  importers: z.array(z.object({ file: z.string(), line: z.int() })),
};

type Analysis = z.infer<z.ZodObject<typeof analysisShape>>;

interface Source {
  path?: string;
  code?: string;
  language?: string;
}

function symbolsOf({ classes, functions }: Pick<Measures, 'classes' | 'functions'>): Analysis['symbols'] {
  const named = functions.filter(({ isAnonymous }) => !isAnonymous);
  return [
    ...classes.map((found) => ({ ...found, kind: 'class' as const })),
    ...named.map(({ name, className, line, endLine }) =>
      className
        ? { name: `${className}.${name}`, line, endLine, kind: 'method' as const }
        : { name, line, endLine, kind: 'function' as const },
    ),
  ].sort((a, b) => a.line - b.line);
}

async function linksOf(
  workspace: Workspace,
  path: string,
  text: string,
  control: Control,
): Promise<Pick<Analysis, 'imports' | 'importers'>> {
  const unsaved = new Map([[path, unsavedFile(path, text)]]);
  const graph = await loadImportGraph({ workspace, unsaved, signal: control.signal, warn: control.warn });
  const statements = groupBy(graph.importsOf(path), ({ line, column, specifier }) => `${line} ${column} ${specifier}`);
  const importers = graph.files.flatMap((file) => {
    const edge = graph.importsOf(file).find(({ targets }) => targets.includes(path));
    return edge && file !== path ? { file, line: edge.line } : [];
  });
  const imports = [...statements.values()].flatMap((edges) =>
    edges[0] ? { ...edges[0], targets: [...new Set(edges.flatMap(({ targets }) => targets))] } : [],
  );
  return { imports, importers };
}

function readSource(workspace: Workspace, { path, code, language }: Source): { text: string; language: Language } {
  if (path === undefined && !code?.trim())
    throw new BylawError('invalid_argument', 'There is nothing to analyse.', ['Give a path, or code.']);
  if (code) enforceSize('fileBytes', 'The code', code);
  const { text, fenceLanguage } = code
    ? unwrap(code.replace(/^\ufeff/, ''))
    : { text: toLf(workspace.read(path ?? '').text), fenceLanguage: undefined };
  const guess = (): Language | undefined =>
    path ? languageOfFile(path) : (languageNamed(fenceLanguage ?? '') ?? detectLanguage(text));
  const chosen = language ? languageNamed(language) : guess();
  if (chosen) return { text, language: chosen };
  throw new BylawError('invalid_argument', `Bylaw cannot analyse ${language ?? path}.`, [
    `Set language to one of ${languagesWith('syntax').join(', ')}.`,
  ]);
}

export async function analyseCode(workspace: Workspace, source: Source, control: Control): Promise<Analysis> {
  const { text, language } = readSource(workspace, source);
  const options = { signal: control.signal, urgent: true };
  const measures = syntaxOf(language) ? await measureCode({ text, language }, options) : undefined;
  if (!measures) control.warn?.(`Bylaw reads only the imports of ${language}, not its symbols.`);
  if (measures?.errorLine && !syntaxOf(language)?.hasMacros)
    control.warn?.(`Line ${measures.errorLine} does not parse.`);
  const code = unsavedFile(`code${extensionOf(language)}`, text);
  const facts = new FactReader({ workspace, files: [code.path], signal: control.signal, noCache: true });
  const links = source.path
    ? await linksOf(workspace, source.path, text, control)
    : { imports: (await facts.imports(code)).imports, importers: [] };
  const { classes = [], functions = [] } = measures ?? {};
  return {
    language,
    totalLines: new Lines(text).count,
    symbols: symbolsOf({ classes, functions }),
    functions,
    ...links,
  };
}
