import { renameSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createProject, formatFixture } from '../../../../test/support/project.ts';
import { reviewProject } from './review-project.ts';

const mistake = (name = 'add', comment = '') => `def ${name}(item, into=[]):${comment}\n    into.append(item)\n`;
const review = (project, options = {}) => reviewProject(project.workspace, options);
const found = async (project, options) =>
  (await review(project, options)).violations.map(({ file, line, rule }) => `${file}:${line} ${rule}`);
const RULE = 'mutable-default-argument';

describe('ignore comments', () => {
  test.each([
    ['on the line', mistake('a', `  # bylaw-ignore ${RULE}: a cache`), []],
    ['above it, past a decorator', `# bylaw-ignore ${RULE}: a cache\n# More.\n@staticmethod\n${mistake()}`, []],
    ["by the linter's code", mistake('a', '  # bylaw-ignore b006: a cache'), []],
    ['as noqa', mistake('a', '  # noqa: B006'), []],
    ['without a reason', mistake('a', `  # bylaw-ignore ${RULE}`), ['a.py:1 ignore-without-reason']],
    ['for another rule', mistake('a', '  # bylaw-ignore bare-except: no'), [`a.py:1 ${RULE}`, 'a.py:1 unused-ignore']],
    ['after other code', `x = 1  # bylaw-ignore ${RULE}: no\n${mistake()}`, ['a.py:1 unused-ignore', `a.py:2 ${RULE}`]],
    [
      'inside a string',
      `def a(item="# bylaw-ignore ${RULE}: no", into=[]):\n    into.append(item)\n`,
      [`a.py:1 ${RULE}`],
    ],
  ])('%s', async (_where, code, expected) => {
    expect(await found(createProject({ 'a.py': code }))).toEqual(expected);
  });
});

test('tests are judged more mildly, and their data more mildly still', async () => {
  const project = createProject({
    'tests/test_a.py': mistake(),
    'tests/test_b.py': 'def (',
    'tests/data/b.py': 'def (',
    'data/a.py': mistake(),
  });
  const serious = (await review(project)).violations.filter(({ severity }) => severity !== 'nice-to-have');
  expect([...new Set(serious.map(({ file }) => file))]).toEqual(['data/a.py', 'tests/test_b.py']);
});

describe('the config', () => {
  test('sets severities by rule and path, and excludes files', async () => {
    const config = `exclude: generated/\nrules:\n  ${RULE}: critical\noverrides:\n  - in: ["scripts/**"]\n    rules: {"*": nice-to-have}\n  - in: scripts/old.py\n    rules: {B006: off}\n`;
    const project = createProject({
      '.bylaw/config.yaml': config,
      ...Object.fromEntries(
        ['a.py', 'generated/a.py', 'scripts/a.py', 'scripts/old.py'].map((path) => [path, mistake()]),
      ),
    });
    expect((await review(project)).violations.map(({ file, severity }) => [file, severity])).toEqual([
      ['a.py', 'critical'],
      ['scripts/a.py', 'nice-to-have'],
    ]);
  });

  test('takes a level in any letter case, and a key with nothing under it', async () => {
    const project = createProject({
      'a.py': mistake(),
      '.bylaw/config.yml': 'exclude:\r\nrules:\r\n  B006: Nice to have\r\n',
    });
    expect((await review(project)).violations).toMatchObject([{ severity: 'nice-to-have' }]);
  });

  test.each([
    ['exclude: []\nexlude: []', /config\.yaml:2: .*unknown key "exlude"/],
    ['rules:\n  bare-except: loud', /config\.yaml:2: rules\.bare-except/],
    ['version: 2', /newer/],
  ])('%j is refused with its line', async (config, message) => {
    await expect(review(createProject({ '.bylaw/config.yaml': config }))).rejects.toThrow(message);
  });
});

describe('the baseline', () => {
  test('holds old findings through moves, and lets new ones through', async () => {
    const project = createProject({ 'a.py': mistake() });
    expect(await review(project, { updateBaseline: true })).toMatchObject({ violations: [], baselined: 1 });
    project.write({
      'a.py': `${mistake('fresh')}\n\nclass Moved:\r\n${mistake().replace(/^(?=.)/gm, '    ')}`,
      'copy.py': mistake(),
    });
    expect(await found(project)).toEqual([`a.py:1 ${RULE}`, `copy.py:1 ${RULE}`]);
    rmSync(project.path('copy.py'));
    renameSync(project.path('a.py'), project.path('renamed.py'));
    expect(await found(project)).toEqual([`renamed.py:1 ${RULE}`]);
  });

  test('keeps the entries of files that an update did not cover', async () => {
    const project = createProject({ 'a.py': mistake(), 'b.py': mistake() });
    await review(project, { updateBaseline: true, paths: ['a.py'] });
    await review(project, { updateBaseline: true, paths: ['b.py'] });
    expect(await review(project)).toMatchObject({ violations: [], baselined: 2 });
  });

  test('opens in every released format, and a newer one is left alone', async () => {
    for (const name of ['baseline-v1.json', 'baseline-v2.json']) {
      const project = createProject({ 'a.py': mistake(), '.bylaw/baseline.json': formatFixture(name) });
      expect(await review(project)).toMatchObject({ violations: [], baselined: 1 });
      expect(project.read('.bylaw/baseline.json')).toBe(formatFixture(name));
      await review(project, { updateBaseline: true });
      expect(project.read('.bylaw/baseline.json')).toBe(formatFixture('baseline-v2.json'));
    }
    const newer = createProject({ 'a.py': mistake(), '.bylaw/baseline.json': '{"version": 3}' });
    await expect(review(newer, { updateBaseline: true })).rejects.toThrow('newer');
    expect(newer.read('.bylaw/baseline.json')).toBe('{"version": 3}');
  });
});

describe('a review of changes', () => {
  function committed(files = {}) {
    const project = createProject({ 'old.py': mistake(), 'edited.py': 'x = 1\n', 'gone.py': 'y = 2\n', ...files });
    project.commit();
    return project;
  }

  test('covers edited and untracked files only', async () => {
    const project = committed();
    project.write({ 'edited.py': mistake(), 'new "é".py': mistake() });
    rmSync(project.path('gone.py'));
    expect(await review(project, { changed: true })).toMatchObject({
      skipped: [],
      violations: [{ file: 'edited.py' }, { file: 'new "é".py' }],
    });
  });

  test('that are staged reads the staged text, even before the first commit', async () => {
    const project = createProject({ 'staged.py': mistake(), 'clean.py': 'x = 1\n' });
    project.git('init', '--quiet');
    project.git('add', '.');
    project.write({ 'staged.py': 'x = 1\n', 'clean.py': mistake(), 'untracked.py': mistake() });
    expect(await found(project, { staged: true })).toEqual([`staged.py:1 ${RULE}`]);
  });

  test('since a branch leaves out what that branch did meanwhile', async () => {
    const project = committed({ 'theirs.py': mistake() });
    project.git('branch', 'feature');
    project.write({ 'theirs.py': 'x = 1\n' });
    project.commit();
    project.git('switch', '--quiet', 'feature');
    project.write({ 'ours.py': mistake() });
    project.commit();
    expect(await found(project, { since: 'main' })).toEqual([`ours.py:1 ${RULE}`]);
    await expect(review(project, { since: '--output=x' })).rejects.toThrow('git knows no commit');
  });

  test('lists each way in which it quietens itself', async () => {
    const project = committed({ 'known.py': mistake('a', '  # noqa: B006') });
    project.write({
      'known.py': `\n${mistake('a', '  # noqa: B006')}`,
      'edited.py': mistake('a', `  # bylaw-ignore ${RULE}: trust me`),
      '.bylaw/config.yaml': 'exclude: [vendor]\nrules: {bare-except: off}\n',
      'pyproject.toml': '[tool.ruff.lint]\nignore = ["S608"]\n',
    });
    await review(project, { updateBaseline: true });
    project.commit();
    expect((await review(project, { since: 'HEAD~1' })).suppressions.map(({ description }) => description)).toEqual([
      `Adds ${RULE} in old.py to the baseline`,
      'Excludes vendor',
      'Sets bare-except to off',
      `Adds the comment # bylaw-ignore ${RULE}: trust me`,
      'Turns off S608 for Ruff',
    ]);
  });

  const adr = (status, rule) =>
    `# 1. No prints\n\n## Status\n\n${status}\n\n## Decision\n\n\`\`\`bylaw\n- id: no-print\n  ${rule}\n\`\`\`\n`;
  const successor =
    '# 2. Prints are fine\n\n## Status\n\nAccepted\n\nSupersedes [1. No prints](0001-no-prints.md)\n\n## Decision\n\nPrint.\n';

  test.each([
    [
      'retires a rule',
      { 'docs/adr/0001-no-prints.md': adr('Deprecated', 'forbid-text: print') },
      'Retires the rule no-print',
    ],
    ['supersedes its record', { 'docs/adr/0002-prints-are-fine.md': successor }, 'Retires the rule no-print'],
    ['makes it a proposal', { 'docs/adr/0001-no-prints.md': adr('Proposed', 'forbid-text: print') }, 'only a proposal'],
    [
      'changes it',
      { 'docs/adr/0001-no-prints.md': adr('Accepted', 'forbid-text: printf') },
      'Changes the rule no-print',
    ],
    [
      'removes it',
      { 'docs/adr/0001-no-prints.md': '# 1. No prints\n\n## Status\n\nAccepted\n' },
      'Removes the rule no-print',
    ],
  ])('that %s says so', async (_what, edits, description) => {
    const project = committed({ 'docs/adr/0001-no-prints.md': adr('Accepted', 'forbid-text: print') });
    project.write(edits);
    project.git('add', '.');
    for (const options of [{ since: 'HEAD' }, { staged: true }]) {
      expect((await review(project, options)).suppressions).toMatchObject([
        { kind: 'rule', description: expect.stringContaining(description) },
      ]);
    }
  });
});
