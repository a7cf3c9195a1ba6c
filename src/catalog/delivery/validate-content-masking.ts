import * as z from 'zod';
import { findLeaks } from '../../features/secrets/leaks.ts';
import { projectScanner } from '../../features/secrets/project-scanner.ts';
import { defineTool } from '../tool.ts';
import { detectedItemSchema, detectedItems } from './detected-items.ts';

export const validateContentMasking = defineTool({
  name: 'validate_content_masking',
  title: 'Check masked text for leaks',
  description: 'Check that masked text keeps no secret of the original, whole or in large part, and has no new one.',
  input: { originalContent: z.string(), maskedContent: z.string() },
  output: { valid: z.boolean(), leaks: z.array(detectedItemSchema).describe('With their places in maskedContent.') },
  paged: 'leaks',
  async run({ originalContent, maskedContent }, call) {
    const leaks = await findLeaks(originalContent, maskedContent, projectScanner(call.workspace, call));
    return { valid: leaks.length === 0, leaks: detectedItems(maskedContent, leaks) };
  },
});
