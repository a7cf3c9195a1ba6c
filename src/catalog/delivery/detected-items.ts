import * as z from 'zod';
import { Lines } from '../../core/syntax/lines.ts';
import { SECRET_SEVERITIES, type Secret } from '../../features/secrets/secret.ts';

export const detectedItemSchema = z.object({
  type: z.string(),
  startPosition: z.int().describe('From 0, in UTF-16 units.'),
  endPosition: z.int().describe('Exclusive.'),
  line: z.int(),
  severity: z.enum(SECRET_SEVERITIES),
});

export function detectedItems(text: string, secrets: readonly Secret[]): z.output<typeof detectedItemSchema>[] {
  const lines = new Lines(secrets.length > 0 ? text : '');
  return secrets.map(({ type, start, end, severity }) => ({
    type,
    startPosition: start,
    endPosition: end,
    line: lines.position(start).line,
    severity,
  }));
}
