import type { Fix } from '../../core/finding.ts';
import type { Lines } from '../../core/syntax/lines.ts';
import { contains, type Node, type Span } from '../../core/syntax/tree.ts';
import { pythonNames } from './names.ts';
import type { PythonFile } from './semantic/file.ts';
import type { PythonSettings } from './settings.ts';

interface Site {
  file: PythonFile;
  /** What Ruff marked. */
  at: Span;
  /** The lines that each edit touches. */
  touched: string[];
  settings: PythonSettings;
}

/** Before Python 3.10, libraries that evaluate annotations may not understand `list[int]`. */
const BUILTIN_GENERICS_SINCE = 10;
/** Code that reaches its own names without writing them. */
const READS_NAMESPACE = /\b(globals|locals|vars|dir)\(\)|\b(eval|exec)\(|\bmodules\[|\b__all__(\.| \+=)/;

function around({ file, at }: Site, kind: string): Node[] {
  let scope = file.enclosing(at);
  // A lambda can stand inside an annotation or a string.
  while (scope.parent && scope.node.is('lambda')) scope = scope.parent;
  return scope.node.find(kind).filter((node) => contains(node, at));
}

/** Whether other files use the name is settled later, in sight of the project. */
function losesNoImport({ file: { text }, at, touched }: Site): boolean {
  const name = text.slice(at.start, at.end).replace(/\..*/, '');
  // Ruff sees no use in a doctest, a type comment or a string.
  if (text.split(new RegExp(`(?<!from )\\b${name}\\b`)).length > 2 || READS_NAMESPACE.test(text)) return false;
  // One edit removes every unused name of a statement, and an indented import may be there to see whether it fails.
  return touched.every((statement) => {
    const [, from, plain] = /^(?:from (\S+) import |import ([^;.]+)$)/.exec(statement) ?? [];
    const modules = from ? [from] : plain?.split(',').map((module) => module.trim().split(' ')[0] ?? '');
    return modules?.every(pythonNames().isInert) ?? false;
  });
}

/** An alias is a value, and decorators and models read annotations, so they can tell `list[int]` from `List[int]`. */
function isUnreadAnnotation(site: Site): boolean {
  if ((site.settings.minorVersion ?? 0) < BUILTIN_GENERICS_SINCE) return false;
  const [annotation] = around(site, 'type');
  const owner = annotation?.closest('typed_parameter', 'typed_default_parameter')?.parent?.parent ?? annotation?.parent;
  const isPlainFunction = owner?.is('function_definition') && !owner.parent?.is('decorated_definition');
  const isVariable = owner?.is('assignment') && ![...owner.ancestors()].at(-1)?.parent?.is('class_definition');
  return Boolean(isPlainFunction || isVariable) && annotation?.find('string').length === 0;
}

/** The Ruff codes whose fix can keep behaviour, each with the test of whether it does here. */
const KEEPS_BEHAVIOUR: Record<string, (site: Site) => boolean> = {
  E713: () => true,
  E714: () => true,
  W605: () => true,
  F401: losesNoImport,
  // Without its `f`, a string that stands alone may become a docstring.
  F541: (site) => !around(site, 'expression_statement').some(({ children }) => /string$/.test(children[0]?.kind ?? '')),
  UP006: isUnreadAnnotation,
};

/** Whether nothing in this file can tell that Ruff's fix was applied. */
export function keepsBehaviour(code: string, { edits }: Fix, lines: Lines, place: Omit<Site, 'touched'>): boolean {
  const touched = edits.map(({ line, endLine, endColumn }) =>
    lines.at(line, endColumn === 1 && endLine > line ? endLine - 1 : endLine),
  );
  const site = { ...place, touched };
  if (touched.some((text) => text.includes('#')) || !KEEPS_BEHAVIOUR[code]?.(site)) return false;
  // `f"{x=}"` prints its own source.
  return code === 'F401' || around(site, 'interpolation').length === 0;
}
