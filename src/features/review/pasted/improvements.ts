import type { Control } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { type Finding, SEVERITIES, type Severity } from '../../../core/finding.ts';
import { abbreviate } from '../../../core/strings.ts';
import { didYouMean } from '../../../core/suggest.ts';
import { Lines } from '../../../core/syntax/lines.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { CHECK_TABLES } from '../../../languages/index.ts';
import { type RuleEntry, ruleTable } from '../../../languages/rule-table.ts';
import { builtInTopic } from '../../practices/built-in.ts';
import { normalName } from '../../practices/topic.ts';
import { fixText } from '../fixer.ts';
import { rewriteOf } from '../rewrite.ts';
import { entryOf } from '../rule-names.ts';
import { type Pasted, reviewPasted } from './review-pasted.ts';

export interface Improvement {
  priority: Severity;
  rule: string;
  line: number;
  description: string;
  before: string;
  after: string;
  change: 'safe' | 'review' | 'manual';
  trade_offs: string;
  related_practice: string;
}

/** Each rewrite is verified by a new review, and someone is waiting for the answer. */
const MOST_VERIFIED_CHARACTERS = 1_000_000;

export function focusAreas(): string[] {
  return [
    ...new Set(CHECK_TABLES.flatMap((name) => [...ruleTable(name).values()].flatMap(({ areas }) => areas))),
  ].sort();
}

/** A focus is an area of the rule table, a category or a topic, or a word of one: "errors" finds `error_handling`. */
function focusFilter(focus: string | undefined): (entry: RuleEntry | undefined) => boolean {
  if (!focus?.trim() || ['all', 'general'].includes(normalName(focus))) return () => true;
  const stem = normalName(focus).replace(/(?<=.{4})(s|ing|e)$/, '');
  const isInFocus = (entry: RuleEntry | undefined): boolean =>
    entry !== undefined &&
    [...entry.areas, ...entry.practice.split('/')].some((name) => `_${normalName(name)}`.includes(`_${stem}`));
  if (CHECK_TABLES.some((name) => [...ruleTable(name).values()].some(isInFocus))) return isInFocus;
  throw new BylawError('invalid_argument', `No rule is about "${abbreviate(focus)}".`, [
    ...didYouMean(focus, focusAreas()),
    `Choose focus_area from ${focusAreas().join(', ')}, or leave it out.`,
  ]);
}

function toImprovement(finding: Finding, lines: Lines): Improvement {
  const { before, after } = rewriteOf(finding, lines);
  const entry = entryOf(finding);
  const change = finding.fix?.safe ? 'safe' : 'review';
  return {
    priority: finding.severity,
    rule: finding.rule,
    line: finding.line,
    description: `${finding.issue} ${finding.recommendation}`,
    // A finding at the very end of the code stands on an empty line, so the last real one is quoted.
    before: before.trim() ? before : (lines.text.trimEnd().split(/\r?\n/).at(-1) ?? ''),
    after: after === undefined ? finding.example : after || '(remove these lines)',
    change: finding.fix ? change : 'manual',
    trade_offs: entry ? builtInTopic(entry.practice).tradeOffs : '',
    related_practice: finding.practice ?? finding.decision ?? '',
  };
}

/** The findings as changes to the caller's own lines, most urgent first, and the code with every rewrite that holds. */
export async function suggestImprovements(
  workspace: Workspace,
  pasted: Pasted,
  focus: string | undefined,
  control: Control,
): Promise<{ improvements: Improvement[]; improvedCode: string }> {
  const isInFocus = focusFilter(focus);
  const code = pasted.code.replace(/^\ufeff/, '');
  const { findings, language } = await reviewPasted(workspace, pasted, control);
  const wants = (finding: Finding): boolean => finding.rule === 'syntax-error' || isInFocus(entryOf(finding));
  let verified = 0;
  const review = async (text: string): Promise<Finding[]> => {
    if (text === code) return findings;
    verified += text.length;
    return text.trim() ? (await reviewPasted(workspace, { ...pasted, code: text, language }, control)).findings : [];
  };
  const isExhausted = (): boolean => verified > MOST_VERIFIED_CHARACTERS;

  const lines = new Lines(code);
  const improvements = findings
    .filter(wants)
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
    .map((finding) => toImprovement(finding, lines));
  const { text } = await fixText(code, { review, wants, isExhausted });
  if (isExhausted())
    control.warn?.('The code is too long to verify every rewrite, so improvedCode has only some of them.');
  return { improvements, improvedCode: text };
}
