import { lazy } from '../../core/async.ts';
import { blank, QUOTED, TRIPLE_QUOTED } from '../../core/syntax/blank.ts';
import { Lines } from '../../core/syntax/lines.ts';
import type { Import } from '../import.ts';

const COMMENT = /#.*/;
const STATEMENT =
  /(?<![\p{ID_Continue}.])(?:from(?:[ \t]+|(?=\.))([\p{ID_Continue}.]+)[ \t]*(?<!\p{ID_Continue}))?import(?!\p{ID_Continue})[ \t]*(\([^()]*\)|[^\n;]*)/gu;
const DYNAMIC = /\b(?:import_module|__import__)\(/g;
const CALL =
  /^\w+\(\s*(?:name=)?(?:f["']\{(?<prefix>__package__|__name__)\}|["'])(?<name>[\w.]+)["']\s*(?:,\s*(?:package=)?(?:(?<anchor>__package__|__name__)|["'](?<home>[\w.]+)["'])\s*)?[,)]/;
const TYPE_GUARD = /^([ \t]*)(?:el)?if[ (]+(?:\w+\.)?TYPE_CHECKING[ )]*:/gm;
const FUNCTION = /^([ \t]*)(?:async )?def /gm;

/** Marks the offsets of the blocks that start with `opening`. */
function blockMask(code: string, opening: RegExp): Uint8Array {
  const mask = new Uint8Array(code.length);
  for (const { 1: indent = '', index } of code.matchAll(opening)) {
    if (mask[index]) continue;
    const dedent = new RegExp(String.raw`\n[ \t]{0,${indent.length}}[^\s)\]}]`, 'g');
    dedent.lastIndex = index;
    mask.fill(1, index, dedent.exec(code)?.index);
  }
  return mask;
}

/** What a call with fixed arguments loads. A relative name needs the package that it starts from. */
function loadedBy({
  name = '',
  prefix,
  anchor = prefix,
  home,
}: Record<string, string | undefined>): Pick<Import, 'specifier' | 'isFromModule'> | undefined {
  const module = name.replace(/^\.+/, '');
  if (module === name) return prefix ? undefined : { specifier: name };
  if (anchor) return { specifier: name, ...(anchor === '__name__' && { isFromModule: true }) };
  const parts = home?.split('.') ?? [];
  const above = parts.slice(0, Math.max(parts.length - (name.length - module.length - 1), 0));
  return above.length > 0 ? { specifier: [...above, module].filter(Boolean).join('.') } : undefined;
}

/** `import` is a keyword, so outside strings and comments it always starts or continues an import. `text` has LF endings. */
export function pythonImports(text: string): Import[] {
  const code = blank(text, [COMMENT, TRIPLE_QUOTED, QUOTED]).replaceAll('\\\n', '  ');
  const lines = new Lines(text);
  const forTypes = code.includes('TYPE_CHECKING') ? blockMask(code, TYPE_GUARD) : [];
  const inFunction = lazy(() => blockMask(code, FUNCTION));
  const isIndented = (start: number): boolean => start > 0 && code[start - 1] !== '\n';
  const place = (start: number, length: number): Omit<Import, 'specifier'> => ({
    ...lines.range(start, start + length),
    ...(forTypes[start] === 1 && { typeOnly: true }),
    ...(isIndented(start) && inFunction()[start] === 1 && { lazy: true }),
  });

  const statements = [...code.matchAll(STATEMENT)].flatMap(({ 0: statement, 1: from, 2: list = '', index }) => {
    const names = list.split(',').flatMap((item) => /[\p{ID_Continue}.*]+/u.exec(item)?.[0] ?? []);
    const where = place(index, statement.trimEnd().length);
    return from ? { specifier: from, names, ...where } : names.map((specifier) => ({ specifier, ...where }));
  });
  const calls = [...code.matchAll(DYNAMIC)].flatMap(({ index }) => {
    const call = CALL.exec(text.slice(index, index + 300));
    const loaded = call?.groups && loadedBy(call.groups);
    return loaded ? { ...loaded, ...place(index, call[0].length) } : [];
  });
  return [...statements, ...calls];
}
