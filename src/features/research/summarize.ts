import * as z from 'zod';
import { isModelSet } from '../../core/model/endpoint.ts';
import { explainModelFailure, openModel } from '../../core/model/model.ts';
import { readData } from '../../core/package.ts';
import type { Scope } from '../../core/scope.ts';
import { projectMasker } from '../secrets/project-scanner.ts';
import type { Passage } from './search.ts';

export const summarySchema = z.object({ text: z.string(), citations: z.array(z.string()), model: z.string() });

const replySchema = z.object({ answer: z.string(), passages: z.array(z.int()) });
const MOST_SHOWN = 8;

/** What the operator's model makes of the passages. An answer that cites none of them is dropped. */
export async function summarize(
  question: string,
  passages: readonly Passage[],
  scope: Scope,
): Promise<z.output<typeof summarySchema> | undefined> {
  if (!isModelSet() || passages.length === 0) return undefined;
  try {
    const model = await openModel({ mask: projectMasker(scope.workspace, scope), signal: scope.signal });
    const instructions = readData('research/summary-instructions.md');
    const shown: Passage[] = [];
    let prompt = `Question: ${question}`;
    for (const passage of passages.slice(0, MOST_SHOWN)) {
      const longer = `${prompt}\n\n[${shown.length + 1}] ${passage.citation}${passage.retired ? ' (retired)' : ''}\n${passage.text}`;
      if (shown.length > 0 && Buffer.byteLength(instructions + longer) > model.room) break;
      prompt = longer;
      shown.push(passage);
    }
    const reply = replySchema.safeParse((await model.ask({ instructions, prompt, schema: replySchema })).value).data;
    const citations = [...new Set(reply?.passages)].flatMap((number) => shown[number - 1]?.citation ?? []);
    if (reply?.answer.trim() && citations.length > 0)
      return { text: reply.answer.trim(), citations, model: model.name };
    scope.warn?.(`There is no summary: the answer of ${model.name} cited none of the passages.`);
  } catch (error) {
    const reason = explainModelFailure(error);
    scope.warn?.(`There is no summary. ${reason}`);
  }
  return undefined;
}
