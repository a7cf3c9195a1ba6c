import type { Control } from '../../../core/async.ts';
import type { Finding } from '../../../core/finding.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { checksOf, languageNamed } from '../../../languages/index.ts';
import { practiceUri } from '../../practices/built-in.ts';
import { exampleNamed, type Topic, topicId } from '../../practices/topic.ts';
import { isSyntaxError } from '../review.ts';
import { reviewPasted } from './review-pasted.ts';

export interface Tutorial {
  steps: { title: string; text: string; code?: string }[];
  exercise?: { task: string; code: string; language: string; rules: string[] };
  check?: { passed: boolean; violations: Finding[] };
}

/** A topic as steps, with its bad example as an exercise when the review can tell a solution from it. */
export async function tutorialFor(
  workspace: Workspace,
  topic: Topic,
  solution: string | undefined,
  control: Control,
): Promise<Tutorial> {
  const { language } = topic;
  const [bad, good] = [exampleNamed(topic, 'bad'), exampleNamed(topic, 'good')];
  const review = async (code: string): Promise<Finding[]> =>
    (await reviewPasted(workspace, { code, language }, control)).findings;
  const found =
    bad && checksOf(languageNamed(language)) ? (await review(bad)).filter((finding) => !isSyntaxError(finding)) : [];
  // No rule cites a team's own topic, so there any finding in its example counts.
  const mistakes = found.filter(({ practice }) => topic.file !== undefined || practice === practiceUri(topicId(topic)));
  const rules = [...new Set(mistakes.map(({ rule }) => rule))];

  const steps = [
    { title: 'Why it matters', text: topic.description },
    bad && {
      title: 'The mistake',
      text: mistakes.map(({ line, issue }) => `Line ${line}: ${issue}`).join('\n'),
      code: bad,
    },
    good && {
      title: 'The remedy',
      text: [...new Set(mistakes.map(({ recommendation }) => recommendation))].join('\n'),
      code: good,
    },
    topic.tradeOffs && { title: 'What it costs', text: topic.tradeOffs },
  ].flatMap((step) => step || []);

  if (!bad || rules.length === 0) {
    control.warn?.('No rule checks this topic, so it has no exercise.');
    return { steps };
  }
  const exercise = {
    task: `Change this code until review_code no longer reports ${rules.join(' or ')}.`,
    code: bad,
    language,
    rules,
  };
  if (solution === undefined) return { steps, exercise };
  const violations = (await review(solution)).filter(
    (finding) => rules.includes(finding.rule) || finding.severity === 'critical',
  );
  return { steps, exercise, check: { passed: violations.length === 0, violations } };
}
