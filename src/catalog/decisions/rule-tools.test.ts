import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { projectWithRule } from '../../../test/support/rules.ts';

const NO_PG = { id: 'no-pg', in: 'src/**', 'forbid-import': 'pg' };

describe('validate_rules', () => {
  test('checks the project, a file, or text that is not saved', async () => {
    const project = projectWithRule(NO_PG, { 'src/a.ts': "import 'pg';", 'src/b.ts': '' });
    expect(await project.call('validate_rules')).toMatchObject({
      valid: false,
      violations: [{ file: 'src/a.ts' }],
      filesChecked: 2,
    });
    expect(await project.call('validate_rules', { filePath: 'src/b.ts' })).toMatchObject({
      valid: true,
      violations: [],
    });
    expect(await project.call('validate_rules', { fileName: 'src/c.ts', fileContent: "\nimport 'pg';" })).toMatchObject(
      {
        violations: [{ file: 'src/c.ts', line: 2 }],
      },
    );
    expect(await project.fail('validate_rules', { fileContent: "import 'pg';" })).toMatchObject({
      type: 'invalid_argument',
    });
    expect(await project.fail('validate_rules', { filePath: 'src/c.ts' })).toMatchObject({ type: 'not_found' });
  });

  test('takes rules in the regex form', async () => {
    const rules = [
      { id: 'no log', name: 'No log', pattern: 'console\\.log', severity: 'warning', message: 'Use the logger.' },
    ];
    expect(
      await createProject().call('validate_rules', { fileContent: 'a\nconsole.log(1)', rules, reportFormat: 'json' }),
    ).toMatchObject({
      valid: false,
      violations: [{ rule: 'no-log', line: 2, severity: 'nice-to-have', recommendation: 'Use the logger.' }],
      ignoredArguments: ['reportFormat'],
    });
  });

  test('names a broken rule among those given, and says when there are none', async () => {
    const project = createProject();
    const { message } = await project.fail('validate_rules', { rules: [NO_PG, { id: 'b', 'forbid-text': '(' }] });
    expect(message).toMatch(/^rules\[1\]: rule b: /);
    expect((await project.call('validate_rules')).warnings).toEqual([expect.stringContaining('no rules')]);
  });
});

describe('create_rule_set', () => {
  test('saves rules that bind at once, with their text as text', async () => {
    const project = createProject({ 'src/a.ts': "import 'pg';" });
    const rule = { ...NO_PG, message: 'No.\n- id: other\n  no-cycles: true' };
    expect(await project.call('create_rule_set', { name: 'Data access', rules: [rule] })).toEqual({
      path: '.bylaw/rules/data-access.yaml',
      rules: [rule],
    });
    expect(JSON.parse(await project.resource('adr://rule/no-pg'))).toMatchObject({
      rule,
      state: 'binding',
      violations: [{ file: 'src/a.ts' }],
    });
    await expect(project.resource('adr://rule/other')).rejects.toMatchObject({ type: 'not_found' });
  });

  test('refuses a broken rule, a path as a name, an id in use and an existing file', async () => {
    const project = projectWithRule(NO_PG, {});
    const other = { id: 'other', 'no-cycles': true };
    const typeOf = async (name, rule) => (await project.fail('create_rule_set', { name, rules: [rule] })).type;
    expect(await typeOf('a', { id: 'a' })).toBe('invalid_argument');
    expect(await typeOf('../a', other)).toBe('invalid_argument');
    expect(await typeOf('a', NO_PG)).toBe('conflict');
    expect(await typeOf('team', other)).toBe('conflict');
    expect(existsSync(project.path('.bylaw/rules/a.yaml'))).toBe(false);
  });
});
