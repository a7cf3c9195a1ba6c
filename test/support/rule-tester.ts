import { describe, expect, test } from 'vitest';
import { reviewPasted } from '../../src/features/review/pasted/review-pasted.ts';
import { createProject } from './project.ts';

const { workspace } = createProject();

export const findingsIn = async (code, language) => (await reviewPasted(workspace, { code, language }, {})).findings;

/** For each rule: code in which it must find something serious, and near misses in which it must not. */
export function testRules(language, table) {
  describe.concurrent.each(Object.entries(table))('%s', (rule, { invalid, valid }) => {
    const serious = async (code) =>
      (await findingsIn(code, language))
        .filter(({ severity }) => severity !== 'nice-to-have')
        .map((finding) => finding.rule);
    test.each(invalid)('finds %j', async (code) => expect(await serious(code)).toContain(rule));
    test.each(valid)('accepts %j', async (code) => expect(await serious(code)).toEqual([]));
  });
}
