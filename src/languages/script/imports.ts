import { type EcmaScriptModule, type Node, type ParseResult, type ParserOptions, parseSync, Visitor } from 'oxc-parser';
import type { FileImports } from '../import.ts';
import type { ParsedFile } from '../language.ts';
import { isComponent } from './components.ts';

interface Found {
  start: number;
  end: number;
  specifier: string | undefined;
  typeOnly?: boolean;
}

const CALL = /\b(?:require|import)\s*\(/g;
const EMPTY_EXPORT = /\bexport\s*(?:type\s*)?\{\s*\}\s*from\b/;
const REFERENCE = /^\/\/\/ *<reference path=["']([^"'\n]+).*/gm;

function parse({ path, language, grammar }: ParsedFile, text: string): { result: ParseResult; gaveUp: boolean } {
  const attempt = (options: ParserOptions): { result: ParseResult; gaveUp: boolean } => {
    const result = parseSync(path.toLowerCase(), text, { sourceType: 'unambiguous', ...options });
    return { result, gaveUp: result.errors.length > 0 && result.program.body.length === 0 };
  };
  // People put JSX in .js files, and Flow's annotations mostly read as TypeScript's.
  const isTypeScript = language === 'typescript';
  const first = attempt(
    isComponent(path) ? { lang: grammar === 'Tsx' ? 'tsx' : 'ts' } : isTypeScript ? {} : { lang: 'jsx' },
  );
  if (!first.gaveUp || isTypeScript) return first;
  return [attempt({ lang: 'tsx' }), attempt({ lang: 'ts' })].find(({ gaveUp }) => !gaveUp) ?? first;
}

function fromRecord({ staticImports, staticExports, dynamicImports }: EcmaScriptModule, text: string): Found[] {
  const imported = new Set(staticImports.map(({ start }) => start));
  const allTypes = (entries: { isType: boolean }[]): boolean =>
    entries.length > 0 && entries.every(({ isType }) => isType);
  return [
    ...staticImports.map(({ start, end, moduleRequest, entries }) => ({
      start,
      end,
      specifier: moduleRequest.value,
      typeOnly: allTypes(entries),
    })),
    // The record lists an import a second time when its name is exported later.
    ...staticExports
      .filter(({ start }) => !imported.has(start))
      .map(({ start, end, entries }) => ({
        start,
        end,
        specifier: entries[0]?.moduleRequest?.value,
        typeOnly: allTypes(entries),
      })),
    ...dynamicImports.map(({ start, end, moduleRequest }) => ({
      start,
      end,
      specifier: /^(["'`])((?:(?!\1|\$\{).)+)\1$/.exec(text.slice(moduleRequest.start, moduleRequest.end))?.[2],
    })),
  ];
}

/** A `/// <reference path>` is relative even without a leading dot. */
function references(text: string): Found[] {
  return [...text.matchAll(REFERENCE)].map(({ 0: line, 1: path = '', index: start }) => ({
    start,
    end: start + line.length,
    specifier: path.startsWith('.') ? path : `./${path}`,
    typeOnly: true,
  }));
}

function literalText(node: Node | undefined): string | undefined {
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0]?.value.raw;
  return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

/** What the module record leaves out. Building the tree costs several times the parse, so few files come here. */
function fromTree({ program }: ParseResult): Found[] {
  const found: Found[] = [];
  const add = ({ start, end }: Node, source: Node | undefined, typeOnly = false): void => {
    found.push({ start, end, specifier: literalText(source), typeOnly });
  };
  new Visitor({
    CallExpression(node) {
      if (node.callee.type === 'Identifier' && node.callee.name === 'require') add(node, node.arguments[0]);
    },
    TSImportEqualsDeclaration(node) {
      const reference = node.moduleReference;
      if (reference.type === 'TSExternalModuleReference') add(node, reference.expression, node.importKind === 'type');
    },
    TSImportType: (node) => add(node, node.source, true),
    ExportNamedDeclaration(node) {
      if (node.source && node.specifiers.length === 0) add(node, node.source, node.exportKind === 'type');
    },
  }).visit(program);
  return found;
}

export function scriptImports(file: ParsedFile): FileImports {
  const text = file.code;
  const { result, gaveUp } = parse(file, text);
  const record = result.module;
  const needsTree = (text.match(CALL)?.length ?? 0) > record.dynamicImports.length || EMPTY_EXPORT.test(text);
  const lines = file.lines();
  const imports = [...references(text), ...fromRecord(record, text), ...(needsTree ? fromTree(result) : [])]
    .sort((a, b) => a.start - b.start)
    .flatMap(({ start, end, specifier, typeOnly }) =>
      specifier ? { specifier, ...lines.range(start, end), ...(typeOnly && { typeOnly }) } : [],
    );
  const error = gaveUp ? result.errors.at(-1) : undefined;
  if (!error) return { imports };
  return { imports, syntaxError: { line: lines.position(error.labels[0]?.start ?? 0).line, message: error.message } };
}
