import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject, formatFixture } from '../../../test/support/project.ts';
import { githubToken, privateKey, randomText } from '../../../test/support/secrets.ts';
import { userFolder } from '../../core/workspace/user-folders.ts';

const token = githubToken();
const own = `acme_live_${randomText(2)(24)}`;
const MASKING_ON = { '.bylaw/secrets.yaml': 'masking: {enabled: true}\n' };

function setVariable(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

test('says where a secret is, and never what it is', async () => {
  const content = `😀\r\nuse ${token} for EMP-1234`;
  const result = await createProject().call('analyze_content_security', { content, userDefinedPatterns: ['EMP-\\d+'] });
  expect(result.detectedItems).toEqual([
    { type: 'github-token', startPosition: 8, endPosition: 48, line: 2, severity: 'critical' },
    { type: 'custom', startPosition: 53, endPosition: 61, line: 2, severity: 'high' },
  ]);
});

test('a broken or endless pattern gets an error', async () => {
  setVariable('BYLAW_MAX_PROCESS_MS', '1500');
  const fail = (pattern) =>
    createProject().fail('analyze_content_security', { content: `${'a'.repeat(50)}!`, userDefinedPatterns: [pattern] });
  expect((await fail('(')).message).toContain('Unterminated group');
  expect((await fail('(a+)+$')).message).toContain('pattern took too long');
});

test.each([
  ['full', '[REDACTED]'],
  ['partial', 'ghp_********'],
  ['placeholder', '<GITHUB_TOKEN>'],
  ['environment', `$${'{CI_TOKEN}'}`],
])('masks as %s, which then validates', async (maskingStrategy, mask) => {
  const { call } = createProject();
  const content = `CI_TOKEN=${token}\n`;
  const { maskedContent } = await call('apply_basic_content_masking', { content, maskingStrategy });
  expect(maskedContent).toBe(`CI_TOKEN=${mask}\n`);
  expect((await call('validate_content_masking', { originalContent: content, maskedContent })).valid).toBe(true);
});

test('most of a secret is still a leak', async () => {
  const args = { originalContent: token, maskedContent: `\n****${token.slice(4)}` };
  expect(await createProject().call('validate_content_masking', args)).toMatchObject({
    valid: false,
    leaks: [{ type: 'github-token', line: 2 }],
  });
});

test('masks the items that the caller names, and refuses one that is not there', async () => {
  const { call, fail } = createProject();
  const content = `Ann, 555 0100, ${token}`;
  const detectedItems = [{ startPosition: 0, endPosition: 3 }, { content: '555 0100' }];
  expect((await call('generate_content_masking', { content, detectedItems })).maskedContent).toBe(
    '[REDACTED], [REDACTED], [REDACTED]',
  );
  const beyond = [{ startPosition: 5, endPosition: 500 }];
  expect((await fail('generate_content_masking', { content, detectedItems: beyond })).type).toBe('invalid_argument');
});

test("learns the project's own tokens, once, and finds them without a name", async () => {
  const project = createProject({
    '.gitignore': '.env\n',
    '.env': `BILLING_TOKEN=${own}\n`,
    'notes.txt': `try ${own}\n`,
  });
  const { proposed } = await project.call('configure_custom_patterns');
  expect(proposed).toEqual([
    { name: 'acme-live-token', pattern: '\\bacme_live_[A-Za-z0-9]{24,}', evidence: ['.env:1'] },
  ]);
  expect((await project.call('configure_custom_patterns')).patterns).toHaveLength(1);
  expect((await project.call('review_project')).violations).toMatchObject([
    { file: 'notes.txt', severity: 'critical' },
  ]);
});

test('opens version 1 of the settings, keeps their comments, and leaves a newer version alone', async () => {
  const project = createProject({ '.bylaw/secrets.yaml': `# Ours\n${formatFixture('secrets-v1.yaml')}` });
  const set = { strategy: 'full', customPatterns: ['EMP-\\d+'] };
  expect(await project.call('configure_output_masking', set)).toMatchObject({
    enabled: true,
    customPatterns: { length: 2 },
  });
  expect(project.read('.bylaw/secrets.yaml')).toContain('# Ours');
  project.write({ '.bylaw/secrets.yaml': 'version: 2\n' });
  expect((await project.fail('configure_output_masking', set)).message).toContain('version');
  expect(project.read('.bylaw/secrets.yaml')).toBe('version: 2\n');
});

describe('output masking', () => {
  test('is off until it is turned on, and covers tools, gateways and resources', async () => {
    const project = createProject({
      'app/a.txt': token,
      'docs/adr/0001-a.md': record('A', { decision: `Use ${token}.` }),
    });
    const read = { path: 'app/a.txt' };
    expect((await project.call('read_file', read)).content).toBe(token);
    await project.call('configure_output_masking', { enabled: true });
    expect((await project.call('use_tool', { name: 'read_file', arguments: read })).content).toBe('[REDACTED]');
    expect((await project.call('read_file', { path: 'a.txt', projectPath: 'app' })).content).toBe('[REDACTED]');
    expect(await project.resource('adr://adr/0001-a')).toContain('Use [REDACTED].');
    await project.call('configure_output_masking', { action: 'reset' });
    expect((await project.call('read_file', read)).content).toBe(token);
  });

  test('hides the middle of a key, and what is kept of a long result', async () => {
    const long = record('A', { decision: `${'word '.repeat(9000)}${token}` });
    const project = createProject({ ...MASKING_ON, 'id.pem': privateKey(), 'docs/adr/0001-a.md': long });
    expect((await project.call('read_file', { path: 'id.pem', offset: 2, limit: 2 })).content.trim()).toBe('');
    await project.resource('adr://adr/0001-a');
    const folder = join(userFolder('cache', project.root), 'results');
    expect(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8')).toContain('word [REDACTED]');
  });

  test('stays on when its settings are broken', async () => {
    const project = createProject({ '.bylaw/secrets.yaml': 'masking: [\n', 'a.txt': token });
    expect(await project.call('read_file', { path: 'a.txt' })).toMatchObject({
      content: '[REDACTED]',
      warnings: [expect.stringContaining('.bylaw/secrets.yaml:')],
    });
  });

  test('cannot be weakened once the operator has turned it on', async () => {
    setVariable('BYLAW_MASK_OUTPUT', 'full');
    const project = createProject({ '.bylaw/secrets.yaml': 'masking: {strategy: partial}\n', 'a.txt': token });
    for (const args of [{ enabled: false }, { strategy: 'partial' }, { action: 'reset' }])
      expect((await project.fail('configure_output_masking', args)).type).toBe('permission_denied');
    expect((await project.fail('write_file', { path: '.bylaw/secrets.yaml', contents: '' })).type).toBe(
      'permission_denied',
    );
    expect((await project.call('read_file', { path: 'a.txt' })).content).toBe('[REDACTED]');
  });

  test.each(['full', 'partial', 'placeholder', 'environment'])('never writes a %s mask back', async (strategy) => {
    const original = `A=1\r\nCI_TOKEN=${token}\r\n`;
    const project = createProject({ '.env': original });
    await project.call('configure_output_masking', { enabled: true, strategy });
    const { content } = await project.call('read_file', { path: '.env' });
    const error = await project.fail('write_file', { path: '.env', contents: content.replace('A=1', 'A=2') });
    expect(error).toMatchObject({ type: 'conflict', details: { line: 2 } });
    expect(project.read('.env')).toBe(original);
    await project.call('write_file', { path: '.env', contents: 'A=2\nCI_TOKEN=\n' });
  });

  test('lets a variable replace a secret that the caller could see', async () => {
    const project = createProject({ 'ci.yaml': `token: ${token}\n` });
    await project.call('write_file', { path: 'ci.yaml', contents: `token: $${'{TOKEN}'}\n` });
    expect(project.read('ci.yaml')).not.toContain(token);
  });
});
