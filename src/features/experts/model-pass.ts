import * as z from 'zod';
import type { Control } from '../../core/async.ts';
import { type Finding, findingSchema } from '../../core/finding.ts';
import { readData } from '../../core/package.ts';
import { Lines } from '../../core/syntax/lines.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { languageNamed, syntaxOf } from '../../languages/index.ts';
import { measureCode } from '../../languages/measure/measures.ts';
import { consult } from './opinion/consult.ts';
import { readSubmission, type Submitted } from './submission.ts';

export const modelPassShape = {
  modelFindings: z
    .array(findingSchema.extend({ source: z.literal('model') }))
    .optional()
    .describe("With useModel: a model's opinions, which count in no score."),
  model: z.string().optional(),
  notice: z.string().optional(),
};

/** What a model sees in code beyond the findings that are known. It is kept apart from them, since it may be wrong. */
export async function modelPass(
  workspace: Workspace,
  submitted: Submitted,
  facts: readonly Finding[],
  control: Control,
): Promise<z.infer<z.ZodObject<typeof modelPassShape>>> {
  const submission = readSubmission(submitted);
  const { text, restore, filePath } = submission;
  const language = languageNamed(submission.language);
  const { functions = [] } =
    language && syntaxOf(language) ? await measureCode({ text, language }, { signal: control.signal }) : {};
  const instructions = readData('experts/prompts/defects.md');
  const { opinion, notices } = await consult({ instructions, submission, facts, functions }, workspace, control);
  const lines = new Lines(text);
  const modelFindings = (opinion?.advice ?? []).map(({ text: advice, subject, line }) => {
    const finding = restore({
      rule: 'model-opinion',
      severity: 'nice-to-have',
      issue: subject ? `${subject}: ${advice}` : advice,
      recommendation: `This is the opinion of ${opinion?.model}. Confirm it before you change the code.`,
      example: '',
      ...lines.lineRange(line ?? Number(/\blines? (\d+)/i.exec(advice)?.[1] ?? 1)),
      file: filePath,
    });
    return { ...finding, source: 'model' as const };
  });
  return { modelFindings, model: opinion?.model, notice: notices.join(' ') || undefined };
}
