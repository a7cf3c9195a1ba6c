import { setImmediate } from 'node:timers/promises';
import { Lines } from '../../../core/syntax/lines.ts';
import type { ContentFile, ContentResult } from './jobs.ts';
import { matchText } from './text.ts';

/** The handler of `matchContentJob`. ast-grep loads only when a rule has a pattern. */
export async function matchContent(files: ContentFile[]): Promise<ContentResult[]> {
  const results: ContentResult[] = [];
  for (const { path, text, rules } of files) {
    const lines = new Lines(text);
    const hasPattern = rules.some(({ language }) => language);
    const patterns = hasPattern ? new (await import('./patterns.ts')).PatternSearch(path, lines) : undefined;
    const breaches = rules.map((rule) =>
      rule.language && patterns ? patterns.breachesOf(rule) : matchText(rule, path, lines),
    );
    results.push({ breaches, syntaxErrorLine: patterns?.syntaxErrorLine() });
    // Native syntax trees are freed only when the event loop turns.
    if (patterns) await setImmediate();
  }
  return results;
}
