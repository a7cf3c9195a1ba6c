import type { Finding } from '../../core/finding.ts';
import { groupBy, sha256 } from '../../core/strings.ts';
import type { Lines } from '../../core/syntax/lines.ts';

/** Enough of a line to tell it from its neighbours, without hashing a minified file once for each finding. */
const LONGEST_LINE = 500;

/** What stays the same of a finding when lines move or are indented again: its rule and the code on its line. */
export function fingerprint({ rule, line }: Finding, lines: Lines): string {
  return sha256(`${rule}\n${lines.at(line).slice(0, LONGEST_LINE).replace(/\s+/g, '')}`).slice(0, 16);
}

/** Pairs each item with an earlier one of the same key, and gives the items that are left over on each side. */
function unpaired<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keyOf: (item: Item) => string,
): [Item[], Item[]] {
  const waiting = groupBy(before, keyOf);
  const added = after.filter((item) => waiting.get(keyOf(item))?.pop() === undefined);
  return [[...waiting.values()].flat(), added];
}

export interface ReviewedText {
  findings: readonly Finding[];
  lines: Lines;
}

/** The findings of `after` that `before` did not have. One whose line was edited, but not mended, is not new. */
export function introducedFindings(before: ReviewedText, after: ReviewedText): Finding[] {
  const keyed = ({ findings, lines }: ReviewedText): { finding: Finding; place: string }[] =>
    findings.map((finding) => ({ finding, place: fingerprint(finding, lines) }));
  const [gone, moved] = unpaired(keyed(before), keyed(after), ({ place }) => place);
  const [, added] = unpaired(gone, moved, ({ finding }) => `${finding.rule} ${finding.issue.replace(/\d+/g, '')}`);
  return added.map(({ finding }) => finding);
}
