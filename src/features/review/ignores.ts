import type { Finding } from '../../core/finding.ts';
import { Lines, type Range } from '../../core/syntax/lines.ts';
import type { Detection } from '../../languages/reviewer.ts';
import { namesOf } from './rule-names.ts';

export const IGNORE_MARK = 'bylaw-ignore';

interface Ignore extends Range {
  rules: string[];
  hasReason: boolean;
  /** The comment covers its own line down to this one. */
  lastLine: number;
}

const DIRECTIVE = /bylaw-ignore[ \t]+([\w./@-]+(?:[ \t]*,[ \t]*[\w./@-]+)*)/;
const COMMENT_START = String.raw`#|//|/\*|<!--|--\s|^\s*[*;%]`;
/** Strings come first, so that a comment marker inside one is passed over. */
const STRING_OR_COMMENT = new RegExp(
  String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\x60[^\x60]*\x60|(${COMMENT_START})`,
  'g',
);
/** A comment above these is about the code that follows them. */
const LEADS_TO_CODE = /^\s*(?:@|\{?(?:#(?!\s*(?:include|define)\b)|\/\/|\/\*|<!--|--\s))/;

const FARTHEST_LINE = 30;

/** Where the comment on a line starts, or -1. */
export function commentStart(line: string): number {
  return [...line.matchAll(STRING_OR_COMMENT)].find((match) => match[1] !== undefined)?.index ?? -1;
}

function ignoreAt(lines: Lines, line: number): Ignore | undefined {
  const text = lines.at(line);
  const start = commentStart(text);
  const match = start >= 0 && DIRECTIVE.exec(text.slice(start));
  if (!match) return undefined;
  let lastLine = line;
  if (/^\s*\{?$/.test(text.slice(0, start))) {
    do lastLine++;
    while (lastLine < Math.min(lines.count, line + FARTHEST_LINE) && LEADS_TO_CODE.test(lines.at(lastLine)));
  }
  const offset = lines.start(line) + start + match.index;
  const [directive] = match;
  return {
    ...lines.range(offset, offset + directive.length),
    rules: (match[1] ?? '').split(',').map((rule) => rule.trim()),
    hasReason: /^[ \t]*:.*[\p{L}\d]/u.test(text.slice(start + match.index + directive.length)),
    lastLine,
  };
}

function parseIgnores(text: string): Ignore[] {
  const lines = new Lines(text);
  const marked = new Set(
    [...text.matchAll(new RegExp(IGNORE_MARK, 'g'))].map(({ index }) => lines.position(index).line),
  );
  return [...marked].flatMap((line) => ignoreAt(lines, line) ?? []);
}

function complaintsAbout({ rules, hasReason, lastLine: _, ...range }: Ignore, used: ReadonlySet<string>): Detection[] {
  const unused = rules.filter((rule) => !used.has(rule));
  if (unused.length > 0)
    return [
      {
        ...range,
        rule: 'unused-ignore',
        issue: `This comment ignores ${unused.join(', ')}, which is not reported here.`,
      },
    ];
  return hasReason
    ? []
    : [
        {
          ...range,
          rule: 'ignore-without-reason',
          issue: `This comment ignores ${rules.join(', ')} without saying why.`,
        },
      ];
}

/** Drops the findings of one file that its `bylaw-ignore` comments silence, and says which comments are at fault. */
export function applyIgnores(text: string, findings: readonly Finding[]): { kept: Finding[]; complaints: Detection[] } {
  const ignores = parseIgnores(text).map((ignore) => ({ ignore, used: new Set<string>() }));
  const byLine = new Map<number, typeof ignores>();
  for (const entry of ignores) {
    for (let line = entry.ignore.line; line <= entry.ignore.lastLine; line++)
      byLine.set(line, [...(byLine.get(line) ?? []), entry]);
  }

  const kept = findings.filter((finding) => {
    const covering = [...(byLine.get(finding.line) ?? []), ...(byLine.get(finding.endLine) ?? [])];
    const names = covering.length > 0 ? namesOf(finding) : [];
    const hits = covering.flatMap(({ ignore, used }) =>
      ignore.rules.filter((rule) => names.includes(rule.toLowerCase())).map((rule) => used.add(rule)),
    );
    return hits.length === 0;
  });
  return { kept, complaints: ignores.flatMap(({ ignore, used }) => complaintsAbout(ignore, used)) };
}
