import * as z from 'zod';
import type { Control } from '../../../core/async.ts';
import type { Finding } from '../../../core/finding.ts';
import type { Model, Question } from '../../../core/model/model.ts';
import { readData } from '../../../core/package.ts';
import { skip } from '../../../core/scope.ts';
import { abbreviate, codeBlock } from '../../../core/strings.ts';
import { fillTemplate } from '../../../core/template.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import type { FunctionMeasure } from '../../../languages/measure/measures.ts';
import { architecturalContext } from '../../context/context.ts';
import { projectMasker } from '../../secrets/project-scanner.ts';
import type { Submission } from '../submission.ts';
import { type Part, splitCode } from './split.ts';

export interface Brief {
  instructions: string;
  submission: Submission;
  /** What is already known of the code, the weightiest first. */
  facts: readonly Finding[];
  functions: readonly FunctionMeasure[];
}

const replySchema = z.object({
  review: z.string(),
  suggestions: z
    .array(z.object({ function: z.string(), line: z.int().min(0).max(999_999), advice: z.string() }))
    .max(5),
  rating: z.int().min(1).max(5),
});

/** The share of a question that the decisions may take, and the facts as much again. */
const BACKGROUND_SHARE = 0.12;
const LONGEST_DESCRIPTION = 1000;
const MARGIN_BYTES = 200;

/** As many items as fit, and a count of the rest. */
function bullets(items: readonly string[], room: number): string {
  let size = 0;
  const fitting = items.filter((item) => {
    size += Buffer.byteLength(item) + 3;
    return size <= room;
  });
  const rest = items.length > fitting.length ? [`and ${items.length - fitting.length} more`] : [];
  return [...fitting, ...rest].map((item) => `- ${item}`).join('\n');
}

/** The decisions and rules in force for the file, or for the whole project. */
async function teamDecisions(workspace: Workspace, path: string | undefined, control: Control): Promise<string[]> {
  if (!workspace.isProject) return [];
  try {
    const { decisions, rules } = await architecturalContext(
      workspace,
      path,
      { signal: control.signal },
      { withViolations: false },
    );
    return [
      ...decisions
        .filter(({ standing }) => standing === 'binding')
        .map(({ title, decision }) => `${title}: ${decision}`),
      ...rules.filter(({ state }) => state === 'binding').map(({ requirement }) => requirement),
    ];
  } catch (error) {
    control.warn?.(`The model was not told the team's decisions. ${skip('', error).reason}`);
    return [];
  }
}

/** One question for each part of the code that fits the model. */
export async function questionsFor(
  { instructions, submission, facts, functions }: Brief,
  model: Model,
  workspace: Workspace,
  control: Control,
): Promise<{ part: Part; question: Question }[]> {
  const template = readData('experts/prompts/question.md');
  const share = model.room * BACKGROUND_SHARE;
  const maskSecrets = projectMasker(workspace, control);
  const shared = {
    language: submission.language,
    description: abbreviate(await maskSecrets(submission.description ?? ''), LONGEST_DESCRIPTION),
    decisions: bullets(await teamDecisions(workspace, submission.filePath, control), share),
  };
  const taken = Buffer.byteLength(instructions + template + Object.values(shared).join(''));
  // A secret of several lines can be recognised only while the code is whole and unnumbered.
  const code = await maskSecrets(submission.text);
  const parts = splitCode(code, functions, Math.max(model.room - taken - share - MARGIN_BYTES, share));
  return parts.map((part, index) => {
    const here = facts.filter(({ line }) => line >= part.first && line <= part.last);
    const prompt = fillTemplate(template, {
      ...shared,
      facts: bullets(
        here.map(({ line, issue }) => `Line ${line}: ${issue}`),
        share,
      ),
      part: parts.length > 1 ? `${index + 1} of ${parts.length}` : '',
      code: codeBlock(part.text),
    });
    return { part, question: { instructions, prompt, schema: replySchema } };
  });
}
