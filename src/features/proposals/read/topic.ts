import { posix } from 'node:path';
import type { ProseSource } from '../../prose/sources.ts';

const GENERAL =
  /agents|claude|gemini|contributing|rules$|instructions|style|convention|standard|guideline|coding|practice|general/i;

/** A page on one topic means that topic, though it does not say so each time. */
export function isTopical({ scope, path, adr }: ProseSource): boolean {
  const isLoadedOnDemand = !path.startsWith('.') || path.includes('/skills/');
  return !adr && scope.length === 0 && isLoadedOnDemand && !GENERAL.test(posix.parse(path).name);
}

/** The sort of tests that a page is about, by its name and its folder's. */
export function testsOfTopic({ path, adr }: ProseSource): 'e2e tests' | 'tests' | undefined {
  const { dir, name } = posix.parse(path);
  const words = `${path.includes('/skills/') ? posix.basename(dir) : ''} ${name}`;
  if (adr) return undefined;
  if (/\b(e2e|playwright|cypress)\b/i.test(words)) return 'e2e tests';
  return /\btest(s|ing)?\b/i.test(words) ? 'tests' : undefined;
}
