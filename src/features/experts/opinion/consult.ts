import { sumBy } from 'es-toolkit';
import type { Control } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { type Answer, explainModelFailure, openModel } from '../../../core/model/model.ts';
import { plural } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { maskSecretsIn } from '../../secrets/mask.ts';
import { projectMasker } from '../../secrets/project-scanner.ts';
import { type Evidence, namesIn, supportedPart } from './evidence.ts';
import { normalise, type Opinion } from './normalise.ts';
import { type Brief, questionsFor } from './question.ts';
import type { Part } from './split.ts';

export interface Consultation {
  /** Missing when no model gave one. */
  opinion?: Opinion & { model: string };
  /** What went wrong, and what was left out. */
  notices: string[];
}

type Reading = Opinion & { part: Part; dropped: number; isCut: boolean };

const HEARTBEAT_MS = 2000;

/** Progress rises while a part is read, which tells a client that the call is alive. */
async function withHeartbeat<Result>(
  work: Promise<Result>,
  done: number,
  total: number,
  control: Control,
): Promise<Result> {
  let beats = 0;
  const timer = setInterval(() => control.progress?.(done + ++beats / (beats + 10), total), HEARTBEAT_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    control.progress?.(done + 1, total);
  }
}

function read(answer: Answer, part: Part, evidence: Evidence, model: string): Reading {
  const opinion = normalise(answer, evidence.names);
  // The last suggestion of a reply that ran out of room stops in mid-sentence.
  if (answer.isCut && opinion?.rating === undefined) opinion?.advice.pop();
  const sound = opinion && supportedPart(opinion, evidence);
  if (sound && (sound.review !== '' || sound.advice.length > 0)) return { ...sound, part, isCut: answer.isCut };
  const fault = sound?.dropped ? 'cited only lines or names that are not in the code' : 'was not a review';
  throw new BylawError('unavailable', `The reply of ${model} ${fault}.`, ['A larger model may do better.']);
}

function merged(readings: readonly Reading[], isWhole: boolean): Opinion {
  const reviews = readings
    .filter(({ review }) => review !== '')
    .map(({ review, part }) => (isWhole ? review : `Lines ${part.first}-${part.last}: ${review}`));
  const ratings = readings.flatMap(({ rating }) => rating ?? []);
  const advice = readings.flatMap((reading) => reading.advice);
  return {
    review: reviews.join('\n\n'),
    advice: [...new Map(advice.map((each) => [`${each.subject} ${each.text}`, each])).values()],
    rating: ratings.length > 0 ? Math.round(ratings.reduce((a, b) => a + b) / ratings.length) : undefined,
  };
}

function caveatsOf(readings: readonly Reading[]): string[] {
  const dropped = sumBy(readings, (reading) => reading.dropped);
  return [
    ...(dropped > 0
      ? [`Dropped ${plural(dropped, 'remark')} of the model that cited a line or name not in the code.`]
      : []),
    ...(readings.some(({ isCut }) => isCut) ? ['The model ran out of room before it had finished its reply.'] : []),
  ];
}

/** Asks the configured model about code, part by part. A failure ends the reading, and keeps what came before it. */
export async function consult(brief: Brief, workspace: Workspace, control: Control): Promise<Consultation> {
  const readings: Reading[] = [];
  const notices: string[] = [];
  let model = '';
  let partCount = 0;
  try {
    const opened = await openModel({ mask: projectMasker(workspace, control), signal: control.signal });
    const questions = await questionsFor(brief, opened, workspace, control);
    const names = namesIn(brief.submission.text);
    [model, partCount] = [opened.name, questions.length];
    for (const { part, question } of questions) {
      const answer = await withHeartbeat(opened.ask(question), readings.length, partCount, control);
      readings.push(read(answer, part, { ...part, names, functions: brief.functions }, model));
    }
  } catch (error) {
    notices.push(explainModelFailure(error));
  }
  const last = readings.at(-1)?.part.last;
  if (last === undefined) return { notices };
  if (readings.length < partCount) notices.unshift(`The model reviewed only as far as line ${last}.`);
  const opinion = await maskSecretsIn(merged(readings, partCount === 1));
  const rating = readings.length < partCount ? undefined : opinion.rating;
  return { opinion: { ...opinion, rating, model }, notices: [...notices, ...caveatsOf(readings)] };
}
