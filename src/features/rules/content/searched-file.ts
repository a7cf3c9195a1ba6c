import type { SgNode } from '@ast-grep/napi';
import { abbreviate } from '../../../core/strings.ts';
import { type Grammar, parseSyntax } from '../../../core/syntax/ast-grep.ts';
import type { Lines, Range } from '../../../core/syntax/lines.ts';
import type { Pattern } from '../kind.ts';
import { compilePattern, grammarOf } from './compile.ts';
import type { ContentBreach } from './jobs.ts';

/** A file as a rule's `search` sees it. It is parsed at most once, and not at all if it lacks a pattern's words. */
export class SearchedFile {
  private readonly grammar: Grammar;
  readonly path: string;
  readonly lines: Lines;
  private root: SgNode | undefined;

  constructor(path: string, lines: Lines) {
    this.grammar = grammarOf(path);
    this.path = path;
    this.lines = lines;
  }

  atTop(issue: string): ContentBreach {
    return { line: 1, column: 1, endLine: 1, endColumn: 1, issue };
  }

  holds(node: SgNode, pattern: Pattern): boolean {
    const config = compilePattern(pattern, this.grammar);
    return !(config instanceof Error) && node.find(config) !== null;
  }

  /** C is left out, since a grammar cannot tell its macros from mistakes. */
  syntaxErrorLine(): number | undefined {
    const error = this.grammar === 'c' ? undefined : this.root?.find({ rule: { kind: 'ERROR' } });
    return error ? this.rangeOf(error).line : undefined;
  }

  findAll(pattern: Pattern): SgNode[] {
    // A comment in a pattern need not be in the code.
    const words =
      typeof pattern === 'string' && !/#|\/[/*]/.test(pattern) ? pattern.match(/(?<![\w$])[A-Za-z]\w*/g) : [];
    if (words?.some((word) => !this.lines.text.includes(word))) return [];
    const config = compilePattern(pattern, this.grammar);
    if (config instanceof Error) return [];
    this.root ??= parseSyntax(this.grammar, this.lines.text);
    return this.root.findAll(config);
  }

  rangeOf(node: SgNode): Range {
    const { start, end } = node.range();
    return this.lines.range(start.index, end.index);
  }

  quote(node: SgNode): string {
    const { start, end } = node.range();
    return `\`${abbreviate(this.lines.text.slice(start.index, Math.min(end.index, start.index + 100)).replace(/\n[\s\S]*/, ' …'))}\``;
  }
}
