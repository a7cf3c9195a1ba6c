import * as z from 'zod';
import { lazy } from '../../../core/async.ts';
import { readDataTable } from '../../../core/package.ts';
import { type Language, languageNamed } from '../../../languages/index.ts';

const SAMPLED_LINES = 300;
const SAMPLED_COLUMNS = 200;

const signs = lazy((): [name: string, patterns: RegExp[]][] => {
  const table = z.record(z.string(), z.array(z.string())).parse(readDataTable('language-signs.yaml'));
  return Object.entries(table).map(([name, patterns]) => [name, patterns.map((pattern) => new RegExp(pattern))]);
});

/** The language that code most looks like. Python wins when nothing speaks for another. */
export function detectLanguage(code: string): Language {
  const lines = code
    .split('\n', SAMPLED_LINES)
    .map((line) => line.slice(0, SAMPLED_COLUMNS).replace(/(["']).+?\1/g, '""'));
  const [best] = signs()
    .map(([name, patterns]) => ({
      name,
      score: patterns.filter((pattern) => lines.some((line) => pattern.test(line))).length,
    }))
    .sort((a, b) => b.score - a.score);
  return languageNamed(best?.name ?? '') ?? 'python';
}
