import { extname } from 'node:path';
import { lazy } from '../core/async.ts';
import { registerGrammars } from '../core/syntax/ast-grep.ts';
import { Lines } from '../core/syntax/lines.ts';
import { Tree } from '../core/syntax/tree.ts';
import { embeddedLanguageOf, LANGUAGES, syntaxOf } from './index.ts';
import type { ParsedFile, Source } from './language.ts';

const registerOnce = lazy(() =>
  registerGrammars(
    Object.values(LANGUAGES).flatMap(({ syntax }) => (syntax?.package ? [[syntax.grammars[0], syntax.package]] : [])),
  ),
);

/** For patterns and other scraps of code. A file has its own `tree()`. */
export function parse(grammar: string, text: string): Tree {
  registerOnce();
  return new Tree(grammar, text);
}

export function parsedFile(source: Source): ParsedFile {
  const { path, language, text } = source;
  const syntax = syntaxOf(language);
  const embedded = embeddedLanguageOf(path);
  const { code, grammar } = (embedded && LANGUAGES[embedded].embeddedCode?.(source)) ?? {
    code: text,
    grammar: syntax?.grammarByExtension?.[extname(path).toLowerCase()] ?? syntax?.grammars[0] ?? '',
  };
  let tree: Tree | undefined;
  return {
    ...source,
    code,
    grammar,
    lines: lazy(() => new Lines(text)),
    tree: () => (tree ??= parse(grammar, code)),
    isParsed: () => tree !== undefined,
    mayHold: (sought) => (typeof sought === 'string' ? text.includes(sought) : sought.test(text)),
  };
}
