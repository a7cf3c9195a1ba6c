import { difference } from 'es-toolkit';
import * as z from 'zod';
import type { Control } from '../../core/async.ts';
import { findingSchema } from '../../core/finding.ts';
import { runJob } from '../../core/jobs/pool.ts';
import { groupBy, plural } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { isTestFile, languageNamed, syntaxOf } from '../../languages/index.ts';
import type { Measures } from '../../languages/measure/measures.ts';
import { type Standing, standingOf } from './dependencies.ts';
import type { Expert, Measure } from './expert.ts';
import { costOf, IMPORTANT_COST, rate, totalCost } from './rating.ts';
import { quote } from './smells/detector.ts';
import { CODE_SMELLS, SMELL_LANGUAGES, type Smell, type SmellName, smellsJob } from './smells/smell.ts';
import type { Submission } from './submission.ts';

export const smellFindingSchema = findingSchema.extend({
  subject: z.string().describe('The function or class that has the smell.'),
  smell: z.string().describe("The expert's name for it."),
  steps: z.array(z.string()).optional().describe('How to carry out the recommendation on these lines.'),
});
export type SmellFinding = z.infer<typeof smellFindingSchema>;

export interface MeasuredReview {
  review: string;
  /** The costliest first, as are the findings. */
  suggestions: string[];
  findings: SmellFinding[];
  rating: number;
  measures: Measures;
}

type Weighed = Smell & { cost: number; measure: Measure };

const MOST_SUGGESTIONS = 10;
const MOST_THEMES = 4;
const PLACEHOLDER = /\{(\w+)\}/g;
/** A test spells out its values and its steps on purpose. */
const FINE_IN_TESTS = new Set<string>(['magic-number', 'duplicated-code', 'long-function'] satisfies SmellName[]);

function describeSize({ functions, classes, codeLines }: Measures): string {
  const parts = [
    ...(functions.length > 0 ? [plural(functions.length, 'function')] : []),
    ...(classes.length > 0 ? [plural(classes.length, 'class', 'classes')] : []),
  ];
  return `${plural(codeLines, 'line')} of code${parts.length > 0 ? ` in ${parts.join(' and ')}` : ''}`;
}

function describeExtremes({ functions }: Measures): string {
  const most = (metric: 'codeLines' | 'nesting'): number =>
    functions.reduce((largest, each) => Math.max(largest, each[metric]), 0);
  if (functions.length === 0) return '';
  return ` The longest function has ${plural(most('codeLines'), 'line')}, and nesting reaches ${plural(most('nesting'), 'level')}.`;
}

function heaviest(smells: readonly Weighed[], keyOf: (smell: Weighed) => string): [string, Weighed[]][] {
  return [...groupBy(smells, keyOf)].sort(([, a], [, b]) => totalCost(b) - totalCost(a));
}

function describe(expert: Expert, smells: readonly Weighed[], measures: Measures): string {
  const opening = `${expert.title} of ${describeSize(measures)}`;
  if (smells.length === 0) return `${opening}: nothing is over its limits.${describeExtremes(measures)}`;
  const themes = heaviest(smells, ({ measure }) => measure.name);
  const lines = themes.slice(0, MOST_THEMES).map(([name, [worst, ...rest]]) => {
    return `- ${name}${rest.length > 0 ? ` (${rest.length + 1} places)` : ''}: ${worst?.issue}`;
  });
  const others = themes.slice(MOST_THEMES).map(([name]) => name);
  const [subject, together = []] = heaviest(smells, (smell) => smell.subject)[0] ?? [];
  const isHotspot = together.length > 1 && together.length < smells.length;
  return [
    `${opening}: ${plural(smells.length, 'finding')}.${isHotspot ? ` Start with ${subject}, which has ${together.length}.` : ''}`,
    ...lines,
    ...(others.length > 0 ? [`- Also: ${others.join('; ')}.`] : []),
  ].join('\n');
}

/** A step that names a fact which this smell lacks is left out. */
function stepsOf({ measure, subject, target, line, facts }: Weighed): string[] | undefined {
  const values: Smell['facts'] = { subject: quote(subject), target, line: String(line), ...facts };
  const fill = (step: string): string[] => {
    const isKnown = [...step.matchAll(PLACEHOLDER)].every(
      ([, name = '']) => Object.hasOwn(values, name) && values[name],
    );
    return isKnown ? [step.replace(PLACEHOLDER, (_, name: string) => values[name] ?? '')] : [];
  };
  return measure.steps?.flatMap(fill);
}

function toFinding(smell: Weighed, { restore, filePath }: Submission): SmellFinding {
  const { name, subject, issue, target, cost, measure, line, column, endLine, endColumn } = smell;
  const finding = restore({
    rule: name,
    severity: cost >= IMPORTANT_COST ? 'important' : 'nice-to-have',
    issue,
    recommendation: measure.advice.replaceAll('{target}', () => target),
    example: '',
    ...{ line, column, endLine, endColumn, file: filePath },
  });
  return { ...finding, subject, smell: measure.name, steps: stepsOf(smell) };
}

/** The worst of each kind comes before the second worst of any. */
function suggestionsFrom(findings: readonly SmellFinding[]): string[] {
  return [...groupBy(findings, ({ rule }) => rule).values()]
    .flatMap((alike) => alike.map((finding, turn) => ({ finding, turn })))
    .sort((a, b) => a.turn - b.turn)
    .filter(({ turn }, index) => turn === 0 || index < MOST_SUGGESTIONS)
    .map(
      ({ finding: { line, smell, issue, recommendation } }) => `Line ${line} (${smell}): ${issue} ${recommendation}`,
    );
}

/** The file's place among the others, for an expert who weighs that. */
async function standingFor(
  expert: Expert,
  { filePath, text }: Submission,
  workspace: Workspace,
  control: Control,
): Promise<Standing | undefined> {
  if (difference(Object.keys(expert.measures), CODE_SMELLS).length === 0) return undefined;
  if (!filePath || !workspace.isProject)
    return { summary: 'Its dependencies were not judged: that takes a filePath in a project.', smells: [] };
  return isTestFile(filePath) ? undefined : standingOf(workspace, filePath, text, control);
}

/** The smells over the expert's limits, the costliest first. */
function weigh(smells: readonly Smell[], { measures }: Expert): Weighed[] {
  return smells
    .flatMap((smell): Weighed[] => {
      const measure = measures[smell.name];
      return measure && smell.size > measure.limit ? [{ ...smell, measure, cost: costOf(smell.size, measure) }] : [];
    })
    .sort((a, b) => b.cost - a.cost || b.size - a.size || a.line - b.line);
}

/** Of each kind, as many as the expert names. */
function worthNaming(weighed: readonly Weighed[]): Weighed[] {
  const named = new Set(
    [...groupBy(weighed, ({ name }) => name).values()].flatMap((alike) => alike.slice(0, alike[0]?.measure.most)),
  );
  return weighed.filter((smell) => named.has(smell));
}

/** The review that needs no model, or else the reason why the code cannot be measured. */
export async function measuredReview(
  expert: Expert,
  submission: Submission,
  workspace: Workspace,
  control: Control,
): Promise<MeasuredReview | string> {
  const language = languageNamed(submission.language);
  if (!language || !SMELL_LANGUAGES.has(language))
    return `Bylaw measures Python, JavaScript, TypeScript and C, not ${submission.language}.`;
  const isTest = isTestFile(submission.filePath ?? '');
  const sought = Object.entries(expert.measures).filter(([name]) => !(isTest && FINE_IN_TESTS.has(name)));
  const limits = Object.fromEntries(sought.map(([name, { limit }]) => [name, limit]));
  const report = await runJob(
    smellsJob,
    { text: submission.text, language, limits },
    { signal: control.signal, urgent: true },
  );
  const { measures } = report;
  // C's macros often defeat a parser that does not expand them.
  const errorLine = syntaxOf(language)?.hasMacros && measures.codeLines > 1 ? undefined : measures.errorLine;
  if (errorLine && measures.functions.length === 0)
    return `The code does not parse as ${language} at line ${errorLine}.`;

  const standing = await standingFor(expert, submission, workspace, control);
  const smells = weigh([...report.smells, ...(standing?.smells ?? [])], expert);
  const findings = worthNaming(smells).map((smell) => toFinding(smell, submission));
  const caveat = errorLine ? `\nLine ${errorLine} does not parse as ${language}, so the measures are incomplete.` : '';
  return {
    review: [describe(expert, smells, measures), standing?.summary].filter(Boolean).join('\n') + caveat,
    suggestions: suggestionsFrom(findings),
    findings,
    rating: Math.min(rate(smells, measures.codeLines), errorLine ? 4 : 5),
    measures,
  };
}
