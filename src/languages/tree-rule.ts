import type { Fix, Severity } from '../core/finding.ts';
import type { Lines } from '../core/syntax/lines.ts';
import type { Node, Span } from '../core/syntax/tree.ts';
import type { ParsedFile } from './language.ts';
import type { Detection } from './reviewer.ts';

/** A change that mends a mistake. */
export interface Rewrite {
  description: string;
  edits: [span: Span, text: string][];
}

/** Bylaw's own rewrites change behaviour, which is their point, so none is applied unasked. */
export function toFix({ description, edits }: Rewrite, lines: Lines): Fix {
  return {
    description,
    safe: false,
    edits: edits.map(([{ start, end }, text]) => ({ ...lines.range(start, end), text })),
  };
}

export interface Hit {
  at: Span;
  issue: string;
  severity?: Severity;
  advice?: string;
  rewrite?: Rewrite;
}

/** One of Bylaw's own checks of a script or of C. Its severity and advice stand under its name in `data/checks/`. */
export interface TreeRule<Subject = Node> {
  name: string;
  check(subject: Subject): Iterable<Hit>;
}

/** A habit worth naming when the code shows it. */
export type GoodPattern = [pattern: RegExp, praise: string];

export function toDetection(rule: string, { at, issue, severity, advice, rewrite }: Hit, lines: Lines): Detection {
  return { rule, issue, severity, advice, ...lines.range(at.start, at.end), fix: rewrite && toFix(rewrite, lines) };
}

export function runTreeRules(rules: readonly TreeRule[], root: Node, { lines }: ParsedFile): Detection[] {
  return rules.flatMap(({ name, check }) => Array.from(check(root), (hit) => toDetection(name, hit, lines())));
}

/** The nodes of these kinds whose text holds a match. The pattern must have no anchor: without a match, nothing is parsed. */
export function nodesWith(file: ParsedFile, kinds: readonly string[], pattern: RegExp): Node[] {
  return file.mayHold(pattern)
    ? file
        .tree()
        .root.findAny(kinds)
        .filter(({ text }) => pattern.test(text))
    : [];
}

/** For each pattern, the first of the nodes that shows it. Matching nodes keeps comments and strings out of it. */
export function goodPatternsIn(nodes: readonly Node[], patterns: readonly GoodPattern[], lines: Lines): string[] {
  return patterns.flatMap(([pattern, praise]) => {
    const node = nodes.find(({ text }) => pattern.test(text.slice(0, 300)));
    return node ? `${praise} (line ${lines.position(node.start).line}).` : [];
  });
}

export function before({ start }: Span): Span {
  return { start, end: start };
}
