import type { SgNode } from '@ast-grep/napi';
import { abbreviate } from '../../../core/strings.ts';
import { type Grammar, parseSyntax } from '../../../core/syntax/ast-grep.ts';
import type { Lines, Range } from '../../../core/syntax/lines.ts';
import { showPattern } from '../describe.ts';
import type { Rule } from '../schema.ts';
import { compilePattern, grammarOf } from './compile.ts';
import { type ContentBreach, TOP_OF_FILE } from './jobs.ts';

type Pattern = NonNullable<Rule['for']>;

/** Searches one file, which is parsed at most once, and not at all if it lacks a pattern's words. */
export class PatternSearch {
  private readonly grammar: Grammar;
  private readonly lines: Lines;
  private root: SgNode | undefined;

  constructor(path: string, lines: Lines) {
    this.grammar = grammarOf(path);
    this.lines = lines;
  }

  breachesOf(rule: Rule): ContentBreach[] {
    const { 'forbid-pattern': forbidden, 'require-pattern': required = '' } = rule;
    if (forbidden) return this.findAll(forbidden).map((match) => this.forbidden(match, rule.fix));
    const lack = `holds no match of the required ${showPattern(required)}.`;
    if (!rule.for) return this.findAll(required).length > 0 ? [] : [{ ...TOP_OF_FILE, issue: `This file ${lack}` }];
    const config = compilePattern(required, this.grammar);
    return this.findAll(rule.for)
      .filter((match) => config instanceof Error || !match.find(config))
      .map((match) => ({ ...this.rangeOf(match), issue: `${this.quote(match)} ${lack}` }));
  }

  /** C is left out, since a grammar cannot tell its macros from mistakes. */
  syntaxErrorLine(): number | undefined {
    const error = this.grammar === 'c' ? undefined : this.root?.find({ rule: { kind: 'ERROR' } });
    return error ? this.rangeOf(error).line : undefined;
  }

  private findAll(pattern: Pattern): SgNode[] {
    // A comment in a pattern need not be in the code.
    const words =
      typeof pattern === 'string' && !/#|\/[/*]/.test(pattern) ? pattern.match(/(?<![\w$])[A-Za-z]\w*/g) : [];
    if (words?.some((word) => !this.lines.text.includes(word))) return [];
    const config = compilePattern(pattern, this.grammar);
    if (config instanceof Error) return [];
    this.root ??= parseSyntax(this.grammar, this.lines.text);
    return this.root.findAll(config);
  }

  private forbidden(match: SgNode, template: string | undefined): ContentBreach {
    const range = this.rangeOf(match);
    const issue = `${this.quote(match)} matches a forbidden pattern.`;
    if (template === undefined) return { ...range, issue };
    const indent = /^[ \t]*/.exec(this.lines.at(range.line))?.[0];
    const text = template
      .trimEnd()
      .replaceAll('\n', `\n${indent}`)
      .replace(/\$(?:\$\$)?([A-Z][A-Z\d_]*)/g, (_whole, name: string) => this.captured(match, name));
    const description = text ? `Replace it with ${showPattern(text)}.` : 'Remove it.';
    return { ...range, issue, example: text, fix: { description, safe: true, edits: [{ ...range, text }] } };
  }

  private captured(match: SgNode, name: string): string {
    const single = match.getMatch(name);
    const nodes = single ? [single] : match.getMultipleMatches(name);
    return this.lines.text.slice(nodes[0]?.range().start.index ?? 0, nodes.at(-1)?.range().end.index ?? 0);
  }

  private rangeOf(node: SgNode): Range {
    const { start, end } = node.range();
    return this.lines.range(start.index, end.index);
  }

  private quote(node: SgNode): string {
    const { start, end } = node.range();
    return `\`${abbreviate(this.lines.text.slice(start.index, Math.min(end.index, start.index + 100)).replace(/\n[\s\S]*/, ' …'))}\``;
  }
}
