import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { packagePath } from '../../core/package.ts';
import { loadRules } from './load.ts';
import { kindOf, RULE_KINDS } from './schema.ts';

test('the examples in the manual are valid, and show every kind', async () => {
  const blocks = [
    ...readFileSync(packagePath('docs/rules.md'), 'utf8').matchAll(/^```(?:yaml|bylaw)\r?\n(.*?)^```/gms),
  ];
  const { workspace } = createProject({ '.bylaw/rules/manual.yaml': blocks.map((block) => block[1]).join('') });
  const { rules, problems } = await loadRules(workspace);
  expect(problems).toEqual([]);
  expect(new Set(rules.map(({ definition }) => kindOf(definition).name))).toEqual(new Set(RULE_KINDS));
});
