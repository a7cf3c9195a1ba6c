import * as z from 'zod';
import { lazy } from '../../../core/async.ts';
import { readDataTable } from '../../../core/package.ts';

const LISTS = [
  'review',
  'suggestions',
  'rating',
  'subject',
  'line',
  'advice',
  'nowhere',
  'proposing',
  'citing',
  'changing',
  'ordinary',
] as const;
export type WordList = (typeof LISTS)[number];

const lists = lazy(() =>
  z
    .record(
      z.enum(LISTS),
      z.string().transform((text) => new Set(text.split(/\s+/))),
    )
    .parse(readDataTable('experts/replies.yaml')),
);

export function isWordOf(list: WordList, word: string): boolean {
  return lists()[list].has(word.toLowerCase().replace(/[_ ]/g, ''));
}
