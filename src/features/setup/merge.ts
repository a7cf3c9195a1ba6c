import { applyEdits, modify, stripComments } from 'jsonc-parser';
import { parseTOML } from 'toml-eslint-parser';
import { type Document, describeKeys, isRecord, valueAt } from '../../core/documents/document.ts';
import { parseJson } from '../../core/documents/json.ts';
import { parseToml } from '../../core/documents/toml.ts';
import { invalidFile } from '../../core/errors.ts';
import { lineEndingOf, toLf } from '../../core/syntax/lines.ts';

/** An editor may have left the file empty, or with nothing but comments. */
function withRootObject(text: string): string {
  return stripComments(text).trim() === '' ? withParagraph(text, '{}') : text;
}

export function parseSettings(text: string, file: string): Document {
  return file.endsWith('.toml') ? parseToml(text, file) : parseJson(withRootObject(text), file);
}

/** The value at `keys`. Whatever lies on the way there must be a map, or adding to it would lose it. */
export function settingAt(document: Document, keys: readonly string[]): unknown {
  for (const depth of keys.keys()) {
    const above = keys.slice(0, depth);
    const value = valueAt(document.value, above);
    if (value !== undefined && !isRecord(value)) throw wrongShape(document, above, 'an object');
  }
  return valueAt(document.value, keys);
}

export function wrongShape(document: Document, keys: readonly string[], expected: string): Error {
  const problem = `${describeKeys(keys) || 'the document'} should be ${expected}.`;
  return invalidFile(document.file, document.lineOf(keys), problem, ['Correct it, or remove it.']);
}

/** Adds a paragraph at the end, with the text's own line endings. */
export function withParagraph(text: string, paragraph: string): string {
  const gap = text.trim() === '' ? 0 : 2 - (toLf(text.slice(-4)).match(/\n{0,2}$/)?.[0].length ?? 0);
  return text + `${'\n'.repeat(gap)}${paragraph}\n`.replaceAll('\n', lineEndingOf(text));
}

/** Adds a property, or for a last key of 0 a list's first item. In first place it parts no comment from its line. */
export function withJsonValue(text: string, keys: (string | number)[], value: unknown): string {
  const json = withRootObject(text);
  const indent = /^[ \t]+(?=")/m.exec(json)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length, eol: lineEndingOf(json) };
  return applyEdits(
    json,
    modify(json, keys, value, { formattingOptions, isArrayInsertion: true, getInsertionIndex: () => 0 }),
  );
}

/** Adds the table `parent.name` of strings and lists of strings, which TOML spells as JSON does. */
export function withTomlTable(text: string, parent: string, name: string, table: object): string {
  const pairs = Object.entries(table).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
  // The parser refuses a bare CR. Swapping it keeps every offset.
  const inline = parseTOML(text.replace(/\r(?!\n)/g, '\n')).body[0].body.find(
    (node) =>
      node.type === 'TOMLKeyValue' &&
      node.key.keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value)).join('.') === parent,
  );
  if (inline?.type !== 'TOMLKeyValue' || inline.value.type !== 'TOMLInlineTable') {
    return withParagraph(text, [`[${parent}.${name}]`, ...pairs].join('\n'));
  }
  // An inline table is closed to later headers.
  const start = inline.value.range[0] + 1;
  const entry = ` ${name} = { ${pairs.join(', ')} }${inline.value.body.length > 0 ? ',' : ' '}`;
  return text.slice(0, start) + entry + text.slice(start);
}
