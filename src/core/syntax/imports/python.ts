import { blank, QUOTED, TRIPLE_QUOTED } from '../blank.ts';
import { Lines } from '../lines.ts';
import type { Import } from './import.ts';

const COMMENT = /#.*/;
const STATEMENT =
  /(?<![\p{ID_Continue}.])(?:from(?=[ \t.])[ \t]*(\.*[\p{ID_Continue}.]*)[ \t]*(?<!\p{ID_Continue}))?import(?!\p{ID_Continue})[ \t]*(\([^()]*\)|[^\n;]*)/gu;
const DYNAMIC = /\b(?:import_module|__import__)\(/g;
const TYPE_GUARD = /^([ \t]*)(?:el)?if[ (]+(?:\w+\.)?TYPE_CHECKING[ )]*:/gm;

/** The offsets between which code runs only under a type checker. */
function typeOnlySpans(code: string): [start: number, end: number][] {
  return [...code.matchAll(TYPE_GUARD)].map(({ 1: indent = '', index }) => {
    const dedent = new RegExp(String.raw`\n[ \t]{0,${indent.length}}[^\s)\]}]`, 'g');
    dedent.lastIndex = index;
    return [index, dedent.exec(code)?.index ?? code.length];
  });
}

/** `import` is a keyword, so outside strings and comments it always starts or continues an import. `text` has LF endings. */
export function pythonImports(text: string): Import[] {
  const code = blank(text, [COMMENT, TRIPLE_QUOTED, QUOTED]).replaceAll('\\\n', '  ');
  const lines = new Lines(text);
  const spans = typeOnlySpans(code);
  const place = (start: number, length: number): Omit<Import, 'specifier'> => ({
    ...lines.range(start, start + length),
    ...(spans.some(([from, to]) => from <= start && start < to) && { typeOnly: true }),
  });

  const statements = [...code.matchAll(STATEMENT)].flatMap(({ 0: statement, 1: from, 2: list = '', index }) => {
    const names = list.split(',').flatMap((item) => /[\p{ID_Continue}.*]+/u.exec(item)?.[0] ?? []);
    const where = place(index, statement.trimEnd().length);
    return from ? { specifier: from, names, ...where } : names.map((specifier) => ({ specifier, ...where }));
  });
  const calls = [...code.matchAll(DYNAMIC)].flatMap(({ index }) => {
    const call = /^\w+\(\s*(["'])(\w[\w.]*)\1\s*[,)]/.exec(text.slice(index, index + 300));
    return call?.[2] ? { specifier: call[2], ...place(index, call[0].length) } : [];
  });
  return [...statements, ...calls];
}
