import type { SgNode } from '@ast-grep/napi';
import { abbreviate } from '../../../core/strings.ts';
import type { Lines, Range } from '../../../core/syntax/lines.ts';
import { LANGUAGES, languagesWith, syntaxOf } from '../../../languages/index.ts';
import type { ParsedFile } from '../../../languages/language.ts';
import type { Symbols } from '../../../languages/symbols.ts';
import type { Pattern } from '../kind.ts';
import { compilePattern } from './compile.ts';
import type { ContentBreach } from './jobs.ts';

/** A file as a rule's `search` sees it. A pattern whose words it lacks needs no parse. */
export class SearchedFile {
  readonly parsed: ParsedFile;
  readonly path: string;
  readonly lines: Lines;
  private root: SgNode | undefined;

  constructor(parsed: ParsedFile) {
    this.parsed = parsed;
    this.path = parsed.path;
    this.lines = parsed.lines();
  }

  atTop(issue: string): ContentBreach {
    return { line: 1, column: 1, endLine: 1, endColumn: 1, issue };
  }

  holds(node: SgNode, pattern: Pattern): boolean {
    const config = compilePattern(pattern, this.parsed);
    return !(config instanceof Error) && node.find(config) !== null;
  }

  syntaxErrorLine(): number | undefined {
    const error = syntaxOf(this.parsed.language)?.hasMacros ? undefined : this.root?.find({ rule: { kind: 'ERROR' } });
    return error ? this.rangeOf(error).line : undefined;
  }

  findAll(pattern: Pattern): SgNode[] {
    // A comment in a pattern need not be in the code.
    const words =
      typeof pattern === 'string' && !/#|\/[/*]/.test(pattern) ? pattern.match(/(?<![\w$])[A-Za-z]\w*/g) : [];
    if (words?.some((word) => !this.parsed.mayHold(word))) return [];
    const config = compilePattern(pattern, this.parsed);
    if (config instanceof Error) return [];
    return this.tree().findAll(config);
  }

  tree(): SgNode {
    this.root ??= this.parsed.tree().root.native;
    return this.root;
  }

  async symbols(): Promise<Symbols | undefined> {
    // A component's scripts may be in either of two languages, which its grammar tells.
    const { language, grammar } = this.parsed;
    const own = languagesWith('symbols').find((each) => syntaxOf(each)?.grammars.includes(grammar)) ?? language;
    return own && LANGUAGES[own].symbols?.();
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
