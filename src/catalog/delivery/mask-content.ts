import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import { applyMasks, MASKING_STRATEGIES } from '../../features/secrets/mask.ts';
import { projectScanner } from '../../features/secrets/project-scanner.ts';
import type { Secret } from '../../features/secrets/secret.ts';
import { defineTool } from '../tool.ts';

const maskingStrategy = z
  .enum(MASKING_STRATEGIES)
  .default('full')
  .describe('[REDACTED], the first characters and stars, the type in angle brackets, or a reference to a variable.');
const output = { maskedContent: z.string() };

const itemSchema = z.object({
  type: z.string().max(60).default('secret'),
  content: z.string().optional().describe('The text to mask, wherever it stands. It overrules the positions.'),
  startPosition: z.int().optional(),
  endPosition: z.int().optional(),
});

function locate(text: string, item: z.output<typeof itemSchema>, index: number): Secret[] {
  const { type, content, startPosition: start = -1, endPosition: end = -1 } = item;
  const found: Secret[] = [];
  for (
    let at = content ? text.indexOf(content) : -1;
    content && at >= 0;
    at = text.indexOf(content, at + content.length)
  )
    found.push({ type, severity: 'high', start: at, end: at + content.length });
  if (found.length > 0) return found;
  if (start >= 0 && start < end && end <= text.length) return [{ type, severity: 'high', start, end }];
  throw new BylawError('invalid_argument', `detectedItems[${index}] points at nothing in the content.`, [
    `Give it a content that occurs there, or positions from 0 to ${text.length} with the start before the end.`,
  ]);
}

export const applyBasicContentMasking = defineTool({
  name: 'apply_basic_content_masking',
  title: 'Mask secrets in text',
  description: 'Redact every secret in a text, such as a log or a config file, and change nothing else.',
  input: { content: z.string(), maskingStrategy },
  roomy: true,
  output,
  async run({ content, maskingStrategy }, call) {
    return { maskedContent: applyMasks(content, await projectScanner(call.workspace, call)(content), maskingStrategy) };
  },
});

export const generateContentMasking = defineTool({
  name: 'generate_content_masking',
  title: 'Mask chosen parts of a text',
  description: 'Mask the items that you name in a text, and every secret that the scanner finds there besides.',
  input: { content: z.string(), detectedItems: z.array(itemSchema).max(10_000).default([]), maskingStrategy },
  roomy: true,
  output,
  async run({ content, detectedItems, maskingStrategy }, call) {
    const named = detectedItems.flatMap((item, index) => locate(content, item, index));
    const found = await projectScanner(call.workspace, call)(content);
    return { maskedContent: applyMasks(content, [...found, ...named], maskingStrategy) };
  },
});
