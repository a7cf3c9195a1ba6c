import * as z from 'zod';
import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { readData } from '../../core/package.ts';
import { fillTemplate } from '../../core/template.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { loadExpert } from './expert.ts';
import { measuredReview, smellFindingSchema } from './measured.ts';
import { consult } from './opinion/consult.ts';
import type { Advice } from './opinion/normalise.ts';
import { remember } from './remember.ts';
import { readSubmission, type Submitted } from './submission.ts';

const rating = z.int().min(1).max(5);

export const expertReviewShape = {
  review: z.string(),
  suggestions: z.array(z.string()).describe("The model's, if any, and then those from the measures."),
  rating,
  findings: z.array(smellFindingSchema).describe('What was measured, the weightiest first. None comes from a model.'),
  source: z.enum(['model', 'static']).describe('Who wrote the review.'),
  model: z.string().optional(),
  notice: z.string().optional().describe('Why no model was used, or what was left out of its reply.'),
  measuredRating: rating.optional().describe('The rating that the measures alone give.'),
  expert: z.string(),
  language: z.string(),
  storedAs: z.string().optional().describe('The name of the review in the memory graph.'),
};
export type ExpertReview = z.infer<z.ZodObject<typeof expertReviewShape>>;

function describeAdvice({ text, subject, line }: Advice): string {
  const place = subject && line ? `${subject}, line ${line}` : (subject ?? (line && `Line ${line}`));
  return place ? `${place}: ${text}` : text;
}

/** Measures code as an expert would, and adds a model's judgement when one answers. */
export async function askExpert(
  workspace: Workspace,
  { expert: name, store, ...submitted }: Submitted & { expert: string; store: boolean },
  control: Control,
): Promise<ExpertReview> {
  const submission = readSubmission(submitted);
  const expert = await loadExpert(workspace, name, control);
  const outcome = await measuredReview(expert, submission, workspace, control);
  const [measured, gaps] = typeof outcome === 'string' ? [undefined, [outcome]] : [outcome, []];
  const { findings = [], suggestions = [], measures } = measured ?? {};

  const { focus, principles } = expert;
  const instructions = fillTemplate(readData('experts/prompts/expert.md'), { focus, principles });
  const brief = { instructions, submission, facts: findings, functions: measures?.functions ?? [] };
  const { opinion, notices } = await consult(brief, workspace, control);

  const given = opinion?.rating ?? measured?.rating;
  if (given === undefined) {
    throw new BylawError('unavailable', `${outcome} No model rated it either.`, [
      'Check the code and its language. Any other language needs a model.',
      ...notices,
    ]);
  }
  const lead = opinion ? [] : ['This review comes from measurements alone.'];
  const unrated = opinion && !opinion.rating ? ['The model gave no usable rating, so this is the measured one.'] : [];
  const result: ExpertReview = {
    review: opinion?.review || (measured?.review ?? String(outcome)),
    suggestions: [...(opinion?.advice ?? []).map(describeAdvice), ...suggestions],
    rating: given,
    findings,
    source: opinion ? 'model' : 'static',
    model: opinion?.model,
    notice: [...lead, ...gaps, ...notices, ...unrated].join(' ') || undefined,
    measuredRating: measured?.rating,
    expert: expert.name,
    language: submission.language,
  };
  return store
    ? { ...result, storedAs: await remember({ expert, submission, measures, result }, workspace, control) }
    : result;
}
