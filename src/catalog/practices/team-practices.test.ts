import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createProject, formatFixture } from '../../../test/support/project.ts';
import { makeUserFolder } from '../../core/workspace/user-folders.ts';

const DATABASE = JSON.stringify({
  python_best_practices: { house: { naming: { description: 'Be clear.', benefits: ['Speed', 'Calm'] } } },
});
const topicOf = async (project, category, topic) =>
  (await project.call('get_practice_by_category', { category, topic })).topics[0];

afterEach(() => vi.unstubAllEnvs());

describe('a guide of its own', () => {
  test('may be anywhere that BEST_PRACTICES_FILE names, saved as Windows saves it', async () => {
    vi.stubEnv(
      'BEST_PRACTICES_FILE',
      createProject({ 'guide.json': Buffer.from(`\ufeff${DATABASE}\r\n`, 'utf16le') }).path('guide.json'),
    );
    expect((await topicOf(createProject(), 'House', 'Naming')).description).toBe('Be clear.\n\nBenefits: Speed; Calm');
  });

  test('that is missing falls back to the built-in one, with a warning', async () => {
    vi.stubEnv('BEST_PRACTICES_FILE', join(createProject().root, 'gone.json'));
    const { categories, warnings } = await createProject().call('list_categories');
    expect(categories.map(({ name }) => name)).toContain('fastapi_specific');
    expect(warnings).toEqual([
      'BEST_PRACTICES_FILE names gone.json, which does not exist, so the built-in guide is used.',
    ]);
  });

  test('leaves the topics that findings cite readable', async () => {
    const project = createProject({ 'data/python_best_practices.json': DATABASE });
    const [finding] = (await project.call('review_code', { code: 'def f(a=[]):\n    a.append(1)\n' })).violations;
    expect(await project.resource(finding.practice)).toContain('default');
  });
});

describe("a team's practices", () => {
  test('are added, found at once, and keep their text as text', async () => {
    const project = createProject();
    const description = 'Use zorblax: always.\ncategory: other\n---\n# no comment';
    const { path, uri } = await project.call('add_practice', { topic: 'Use Zorblax', description, good: 'zorblax()' });
    expect([path, uri]).toEqual(['.bylaw/practices/team/use_zorblax.yaml', 'bestpractices://team/use_zorblax']);
    expect((await project.call('search_best_practices', { keyword: 'zorblax' })).matches).toMatchObject([
      { category: 'team', description },
    ]);
    expect((await project.fail('add_practice', { topic: 'use-zorblax', description: 'Other.' })).type).toBe('conflict');
    expect((await project.fail('add_practice', { topic: '../up', description: 'Other.' })).type).toBe(
      'invalid_argument',
    );
  });

  test('may be a Markdown page', async () => {
    const page =
      '---\ncategory: style\n---\n# Log in JSON\r\n\r\nOne object a line.\r\n\r\n- Always\r\n- Everywhere\r\n\r\n**Avoid:**\r\n```js\r\nlog(a + b)\r\n```\r\n## Good\r\n```js\r\nlog({ a })\r\n```\r\n';
    expect(await topicOf(createProject({ '.bylaw/practices/logs.MD': page }), 'style', 'logs')).toMatchObject({
      title: 'Log in JSON',
      description: 'One object a line.\n- Always\n- Everywhere',
      examples: [expect.stringContaining('bad\nlog(a + b)'), expect.stringContaining('good\nlog({ a })')],
    });
  });

  test('with a mistyped key get its line and the right key', async () => {
    const project = createProject({ '.bylaw/practices/a.yaml': 'description: Fine.\ntradeoffs: Some.\n' });
    expect(await project.fail('list_categories')).toMatchObject({
      details: { line: 2 },
      suggestions: expect.arrayContaining(['Did you mean "trade_offs"?']),
    });
  });

  test('move in the ranking with votes, one for each voter', async () => {
    const project = createProject({
      '.bylaw/practices/a.yaml': 'description: On zorblax.',
      '.bylaw/practices/b.yaml': 'description: On zorblax.',
    });
    const order = async () =>
      (await project.call('search_best_practices', { keyword: 'zorblax' })).matches.map(({ topic }) => topic);
    expect(await order()).toEqual(['a', 'b']);
    await project.call('vote_practice', { topic: 'b', voter: 'true' });
    expect((await project.call('vote_practice', { topic: 'b', voter: 'true' })).votes).toBe(1);
    expect(await order()).toEqual(['b', 'a']);
    expect((await project.call('vote_practice', { topic: 'b', voter: 'true', vote: 'down' })).votes).toBe(-1);
    expect(await order()).toEqual(['a', 'b']);
  });

  test('have a history of the commits that changed that topic', async () => {
    const guide = (naming, other) => ({
      'data/python_best_practices.json': JSON.stringify({
        python_best_practices: { house: { naming: { description: naming }, other: { description: other } } },
      }),
    });
    const project = createProject(guide('One.', 'A.'));
    project.commit('Start');
    project.write(guide('One.', 'B.'));
    project.commit('Touch the other');
    project.write(guide('Two.', 'B.'));
    project.commit('Reword');
    expect((await project.call('practice_history', { topic: 'naming' })).changes).toMatchObject([
      { message: 'Reword', change: 'changed', fields: ['description'], description: 'Two.', author: 'Test' },
      { message: 'Start', change: 'added' },
    ]);
  });

  test('open in every released format, and count their reads outside the project', async () => {
    const project = createProject({
      '.bylaw/practices/money.yaml': formatFixture('practice-v1.yaml'),
      '.bylaw/votes.yaml': formatFixture('votes-v1.yaml'),
    });
    project.commit();
    writeFileSync(join(makeUserFolder('state', project.root), 'reads.json'), formatFixture('reads-v1.json'));
    expect(await topicOf(project, 'team', 'money')).toMatchObject({
      title: 'Money is an integer',
      trade_offs: 'Amounts must be formatted for display.',
    });
    expect((await project.call('practice_usage')).topics).toEqual([{ topic: 'team/money', reads: 5, votes: 1 }]);
    expect(project.git('status', '--porcelain')).toBe('');
  });

  test('in a newer format are refused and left alone', async () => {
    const project = createProject({ '.bylaw/votes.yaml': 'version: 2\n' });
    expect((await project.fail('vote_practice', { topic: 'mutable_default_arguments', voter: 'a' })).message).toContain(
      'newer',
    );
    expect(project.read('.bylaw/votes.yaml')).toBe('version: 2\n');
  });
});

test('a tutorial has an exercise that the bad example fails and the good one passes', async () => {
  const project = createProject();
  const tutorial = (solution) => project.call('get_tutorial', { topic: 'mutable_default_arguments', solution });
  const { steps, exercise } = await tutorial();
  expect(exercise.rules).toEqual(['mutable-default-argument']);
  expect((await tutorial(exercise.code)).check.passed).toBe(false);
  expect((await tutorial('def (')).check.passed).toBe(false);
  expect((await tutorial(steps.find(({ title }) => title === 'The remedy').code)).check.passed).toBe(true);
});

test('bylaw practices lists, searches and shows', () => {
  const project = createProject();
  expect(project.run(['practices']).stdout).toMatch(/^general_coding\n {2}\w+ +\S/);
  expect(project.run(['practices', 'bestpractices://general/mutable_default_arguments']).stdout).toContain('```python');
  expect(project.run(['practices', 'mutabel', 'default'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('mutable_default_arguments'),
  });
});
