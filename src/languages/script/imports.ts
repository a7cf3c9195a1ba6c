import {
  type CallExpression,
  type EcmaScriptModule,
  type NewExpression,
  type Node,
  type ParseResult,
  type ParserOptions,
  parseSync,
  Visitor,
} from 'oxc-parser';
import type { FileImports } from '../import.ts';
import type { ParsedFile } from '../language.ts';
import { isComponent, scriptSources } from './components.ts';

interface Found {
  start: number;
  end: number;
  specifier: string | undefined;
  typeOnly?: boolean;
  globExcept?: string[];
  lazy?: boolean;
}

const CALL = /\b(?:require|import)\s*\(/g;
const EMPTY_EXPORT = /\bexport\s*(?:type\s*)?\{\s*\}\s*from\b/;
const ONLY_IN_TREE = /\bimport\.meta\.glob|\bnew\s+(?:Shared)?Worker\b|\bdeclare module\b/;
const IN_JSDOC =
  /@import\b[^'"@]{1,500}?\bfrom\s*(['"])([^'"\n]+)\1|\bimport\(\s*(['"])([^'"\n]+)\3\s*\)(?=[^{}\n]*[{}]|\.)/g;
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
      lazy: true,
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

/** The types that JavaScript imports in its comments. An example in a comment has no tag before its braces. */
function fromJsDoc({ comments }: ParseResult): Found[] {
  return comments
    .filter(({ type, value }) => type === 'Block' && value.startsWith('*'))
    .flatMap(({ value, start }) =>
      [...value.matchAll(IN_JSDOC)]
        .filter(
          ({ 2: tagged, index }) =>
            tagged ?? /@(?!example)\w+\s*\{[^@]*$/.test(value.slice(Math.max(index - 500, 0), index)),
        )
        .map(({ 0: text, 2: tagged, 4: inType, index }) => ({
          start: start + 2 + index,
          end: start + 2 + index + text.length,
          specifier: tagged ?? inType,
          typeOnly: true,
        })),
    );
}

/** `import.meta.glob`, unless it asks for the files' text or address. */
function globsOf({ start, end, callee, arguments: [patterns, options] }: CallExpression, text: string): Found[] {
  const source = (node: Node | undefined): string => (node ? text.slice(node.start, node.end) : '');
  if (
    callee.end - callee.start > 30 ||
    !/^import\.meta\.glob(Eager)?$/.test(source(callee)) ||
    /\b(raw|url)\b/.test(source(options))
  )
    return [];
  const written = (patterns?.type === 'ArrayExpression' ? patterns.elements : [patterns]).flatMap(
    (node) => literalText(node ?? undefined) ?? [],
  );
  const globExcept = written.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  return written.filter((glob) => !glob.startsWith('!')).map((specifier) => ({ start, end, specifier, globExcept }));
}

/** `new Worker(new URL("sync.ts", import.meta.url))`, which a bundler takes for an entry. */
function workerOf({ start, end, callee, arguments: [url] }: NewExpression): Found[] {
  const isWorker = callee.type === 'Identifier' && /^(Shared)?Worker$/.test(callee.name);
  const [path, base] = isWorker && url?.type === 'NewExpression' ? url.arguments : [];
  const written =
    base?.type === 'MemberExpression' && base.object.type === 'MetaProperty' ? literalText(path) : undefined;
  return written ? [{ start, end, specifier: /^\w/.test(written) ? `./${written}` : written }] : [];
}

function literalText(node: Node | undefined): string | undefined {
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0]?.value.raw;
  return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

/** What the module record leaves out. Building the tree costs several times the parse, so few files come here. */
function fromTree({ program }: ParseResult, text: string): Found[] {
  const found: Found[] = [];
  let depth = 0;
  const add = ({ start, end }: Node, source: Node | undefined, typeOnly = false): void => {
    found.push({ start, end, specifier: literalText(source), typeOnly, lazy: depth > 0 });
  };
  const [enter, leave] = [(): void => void depth++, (): void => void depth--];
  new Visitor({
    ...{ FunctionDeclaration: enter, FunctionExpression: enter, ArrowFunctionExpression: enter },
    ...{ 'FunctionDeclaration:exit': leave, 'FunctionExpression:exit': leave, 'ArrowFunctionExpression:exit': leave },
    CallExpression(node) {
      if (node.callee.type === 'Identifier' && node.callee.name === 'require') add(node, node.arguments[0]);
      else found.push(...globsOf(node, text));
    },
    NewExpression: (node) => void found.push(...workerOf(node)),
    TSImportEqualsDeclaration(node) {
      const reference = node.moduleReference;
      if (reference.type === 'TSExternalModuleReference') add(node, reference.expression, node.importKind === 'type');
    },
    TSModuleBlock({ body }) {
      for (const node of body) if ('source' in node && node.source) add(node, node.source, true);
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
  const needsTree =
    (text.match(CALL)?.length ?? 0) > record.dynamicImports.length ||
    EMPTY_EXPORT.test(text) ||
    ONLY_IN_TREE.test(text);
  // TypeScript pays no heed to types in comments.
  const hasJsDoc = !/\.[cm]?tsx?$/i.test(file.path) && /@import\b|\bimport\(/.test(text);
  const lines = file.lines();
  const imports = [
    ...references(text),
    ...fromRecord(record, text),
    ...(needsTree ? fromTree(result, text) : []),
    ...(hasJsDoc ? fromJsDoc(result) : []),
    ...scriptSources(file),
  ]
    .sort((a, b) => a.start - b.start)
    .flatMap(({ start, end, specifier, typeOnly, globExcept, lazy }: Found) =>
      specifier
        ? {
            specifier,
            ...lines.range(start, end),
            ...(typeOnly && { typeOnly }),
            ...(globExcept && { globExcept }),
            ...(lazy && { lazy }),
          }
        : [],
    );
  const error = gaveUp ? result.errors.at(-1) : undefined;
  if (!error) return { imports };
  return { imports, syntaxError: { line: lines.position(error.labels[0]?.start ?? 0).line, message: error.message } };
}
