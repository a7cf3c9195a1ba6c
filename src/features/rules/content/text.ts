import { posix } from 'node:path';
import { createContext, Script } from 'node:vm';
import { BylawError } from '../../../core/errors.ts';
import { compileRegex } from '../../../core/regex.ts';
import type { Lines } from '../../../core/syntax/lines.ts';
import type { Rule } from '../schema.ts';
import { type ContentBreach, TOP_OF_FILE } from './jobs.ts';

const LONGEST_MATCH_MS = 2000;

// Only a script's timeout can interrupt a regular expression. The script is this one call, never a team's text.
const callWork = new Script('work()');
const context = createContext({});

function forbiddenLines(source: string, lines: Lines): ContentBreach[] {
  const regex = compileRegex(source);
  // The text is not quoted, since what a team forbids is often a secret.
  const breach = (start: number, length: number): ContentBreach => ({
    ...lines.range(start, start + length),
    issue: `This line matches the forbidden /${source}/.`,
  });
  const spansLines = regex.dotAll || /\\n/.test(source.replace(/\\[^n]|\[\^[^\]]*\]/g, ''));
  if (spansLines) return [...lines.text.matchAll(regex)].map(({ index, 0: text }) => breach(index, text.length));
  return lines.text.split('\n', lines.count).flatMap((line, index) => {
    regex.lastIndex = 0;
    const match = regex.exec(line);
    return match ? breach(lines.start(index + 1) + match.index, match[0].length) : [];
  });
}

function search(rule: Rule, path: string, lines: Lines): ContentBreach[] {
  if (rule['forbid-text']) return forbiddenLines(rule['forbid-text'], lines);
  const name = posix.basename(path);
  const source = rule['file-names'] ?? rule['require-text'] ?? '';
  if (compileRegex(source).test(rule['file-names'] ? name : lines.text)) return [];
  const issue = rule['file-names']
    ? `The name ${name} does not match /${source}/.`
    : `Nothing in this file matches the required /${source}/.`;
  return [{ ...TOP_OF_FILE, issue }];
}

/** Runs a rule's regular expression on one file, and gives up quickly on one that runs away. */
export function matchText(rule: Rule, path: string, lines: Lines): ContentBreach[] {
  context.work = (): ContentBreach[] => search(rule, path, lines);
  try {
    return callWork.runInContext(context, { timeout: LONGEST_MATCH_MS });
  } catch (error) {
    if (!String(error).includes('timed out')) throw error;
    throw new BylawError(
      'invalid_file',
      `rule ${rule.id}: its regular expression ran for over the limit of ${LONGEST_MATCH_MS / 1000} s on ${path}.`,
      ['Remove nested repeats such as (a+)+ and a leading .*, or leave the file out with "except".'],
      { runaway: rule.id },
    );
  }
}
