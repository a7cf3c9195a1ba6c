import { expect, test } from 'vitest';
import { createProject } from '../../../../test/support/project.ts';
import { withExamplesTried } from '../../rules/examples.ts';
import { draftRule } from '../../rules/rule.ts';
import { findFault } from '../../rules/schema.ts';
import { conventions, VARIANTS } from './tables.ts';

const LANGUAGES = { script: ['javascript', 'typescript'] };

test('every convention is a valid rule that flags its bad example and passes its good one', async () => {
  const rules = conventions().flatMap((convention) =>
    VARIANTS.filter((key) => convention[key]).map((key) => {
      const { bad, good, only: _only, in: _in, except: _except, ...rule } = convention[key];
      const isOnSyntax = rule['forbid-pattern'] ?? rule['require-pattern'] ?? rule['forbid-api'];
      return {
        id: `${convention.id}-${key}`,
        ...rule,
        ...(isOnSyntax && { language: LANGUAGES[key] ?? key }),
        ...(bad && { examples: { bad: [bad], good: [good] } }),
      };
    }),
  );
  expect(rules.length).toBeGreaterThan(150);
  expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
  expect(rules.flatMap((rule) => (findFault(rule) ? [rule.id, findFault(rule)] : []))).toEqual([]);
  const files = ['a.py', 'a.ts', 'a.tsx', 'a.go', 'a.rs', 'A.java'];
  const { workspace } = createProject(Object.fromEntries(files.map((path) => [path, ''])));
  const { problems } = await withExamplesTried(
    { rules: rules.map((rule) => draftRule(rule)), problems: [] },
    workspace,
    {},
  );
  expect(problems).toEqual([]);
  for (const { bans = '', asks = '' } of conventions()) expect(() => new RegExp(`${bans}|${asks}`)).not.toThrow();
});
