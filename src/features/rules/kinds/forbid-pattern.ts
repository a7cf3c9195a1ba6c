import type { SgNode } from '@ast-grep/napi';
import type { ContentBreach } from '../content/jobs.ts';
import type { SearchedFile } from '../content/searched-file.ts';
import { languageFault } from '../faults.ts';
import { type Fault, type Kind, type Pattern, pattern } from '../kind.ts';
import { showPattern } from '../wording.ts';

function breachOf(match: SgNode, file: SearchedFile, template: string | undefined): ContentBreach {
  const range = file.rangeOf(match);
  const issue = `${file.quote(match)} matches a forbidden pattern.`;
  if (template === undefined) return { ...range, issue };
  const indent = /^[ \t]*/.exec(file.lines.at(range.line))?.[0];
  const text = template
    .trimEnd()
    .replaceAll('\n', `\n${indent}`)
    .replace(/\$(?:\$\$)?([A-Z][A-Z\d_]*)/g, (_whole, name: string) => captured(match, file, name));
  const description = text ? `Replace it with ${showPattern(text)}.` : 'Remove it.';
  return { ...range, issue, example: text, fix: { description, safe: true, edits: [{ ...range, text }] } };
}

function captured(match: SgNode, file: SearchedFile, name: string): string {
  const single = match.getMatch(name);
  const nodes = single ? [single] : match.getMultipleMatches(name);
  return file.lines.text.slice(nodes[0]?.range().start.index ?? 0, nodes.at(-1)?.range().end.index ?? 0);
}

function fixFault(value: Pattern, fix = ''): Fault | undefined {
  const metavariables = (code: string): string[] => code.match(/(?<=\$)[A-Z][A-Z\d_]*/g) ?? [];
  const known = metavariables(JSON.stringify(value));
  const unknown = metavariables(fix).find((name) => !known.includes(name));
  if (!unknown && !/\$\$\$(?![A-Z])/.test(fix)) return undefined;
  return {
    key: 'fix',
    problem: `fix uses ${unknown ? `$${unknown}` : '$$$'}, which the pattern does not capture.`,
    suggestion: 'Give the part a name in both, such as $X or $$$ARGS.',
  };
}

export const forbidPattern: Kind<Pattern> = {
  value: pattern.describe('An ast-grep pattern or rule that must not match.'),
  options: ['language', 'fix'],
  describe: (value, _rule, place) => `Code in ${place} must not match ${showPattern(value)}`,
  fault: (value, rule) => languageFault('forbid-pattern', rule) ?? fixFault(value, rule.fix),
  patterns: (value) => [value],
  reads: () => 'tree',
  search: (value, rule, file) => file.findAll(value).map((match) => breachOf(match, file, rule.fix)),
};
