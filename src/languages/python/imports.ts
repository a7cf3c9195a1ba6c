import { blank, QUOTED, TRIPLE_QUOTED } from '../../core/syntax/blank.ts';
import { Lines } from '../../core/syntax/lines.ts';
import type { Import } from '../import.ts';

const COMMENT = /#.*/;
const STATEMENT =
  /(?<![\p{ID_Continue}.])(?:from(?:[ \t]+|(?=\.))([\p{ID_Continue}.]+)[ \t]*(?<!\p{ID_Continue}))?import(?!\p{ID_Continue})[ \t]*(\([^()]*\)|[^\n;]*)/gu;
const DYNAMIC = /\b(?:import_module|__import__)\(/g;
const TYPE_GUARD = /^([ \t]*)(?:el)?if[ (]+(?:\w+\.)?TYPE_CHECKING[ )]*:/gm;

/** Marks the offsets of the code that runs only under a type checker. */
function typeOnlyMask(code: string): Uint8Array {
  const mask = new Uint8Array(code.length);
  for (const { 1: indent = '', index } of code.matchAll(TYPE_GUARD)) {
    if (mask[index]) continue;
    const dedent = new RegExp(String.raw`\n[ \t]{0,${indent.length}}[^\s)\]}]`, 'g');
    dedent.lastIndex = index;
    mask.fill(1, index, dedent.exec(code)?.index);
  }
  return mask;
}

/** `import` is a keyword, so outside strings and comments it always starts or continues an import. `text` has LF endings. */
export function pythonImports(text: string): Import[] {
  const code = blank(text, [COMMENT, TRIPLE_QUOTED, QUOTED]).replaceAll('\\\n', '  ');
  const lines = new Lines(text);
  const mask = typeOnlyMask(code);
  const place = (start: number, length: number): Omit<Import, 'specifier'> => ({
    ...lines.range(start, start + length),
    ...(mask[start] === 1 && { typeOnly: true }),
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
