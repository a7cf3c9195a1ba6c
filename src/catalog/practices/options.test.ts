import { expect, test } from 'vitest';
import { fullProject } from '../../../test/support/full-project.ts';
import { testOptions } from '../../../test/support/options.ts';
import { getPrompt } from '../pipeline/get-prompt.ts';

const MUTABLE_DEFAULT = 'def f(x=[]):\n    return x\n';

testOptions(
  [
    ['review_project', {}, { changed: true }, { files: 2 }],
    ['review_project', {}, { staged: true }, { files: 1, summary: expect.stringContaining('1 file') }],
    ['search_best_practices', {}, { query: 'cents' }, /"topic":"money"/],
    [
      'add_practice',
      { topic: 'money', description: 'Use Decimal.' },
      { replace: true },
      { uri: 'bestpractices://team/money' },
    ],
  ],
  (project) => {
    project.write({ 'staged.py': MUTABLE_DEFAULT, 'unstaged.py': MUTABLE_DEFAULT });
    project.git('add', 'staged.py');
  },
);

test.each([
  ['asinc', 'async'],
  ['pasword', 'password'],
])('a search for %s first suggests a topic on %s', async (keyword, meant) => {
  expect((await fullProject().call('search_best_practices', { keyword })).suggestions[0]).toContain(meant);
});

test('a practice keeps its language, trade-offs and links, and has a file', async () => {
  const project = fullProject();
  const links = ['https://example.com/errors'];
  const practice = { topic: 'wrap', description: 'Wrap errors.', good: 'return err', language: 'go', links };
  const { path } = await project.call('add_practice', { ...practice, tradeOffs: 'Longer messages.' });
  expect(await project.resource('bestpractices://team/wrap')).toMatch(/```go\nreturn err.*Longer messages/s);
  expect(await project.call('get_tutorial', { topic: 'wrap' })).toMatchObject({ links });
  expect(await project.call('practice_history', { topic: 'wrap' })).toMatchObject({ file: path });
});

test('review_project counts what the baseline and comments silence', async () => {
  const project = fullProject();
  project.write({ 'b.py': `# bylaw-ignore mutable-default-argument: a cache\n${MUTABLE_DEFAULT}` });
  project.run(['review', 'web', '--update-baseline']);
  expect((await project.call('review_project', { paths: ['web'] })).baselined).toBe(2);
  const { suppressions } = await project.call('review_project', { paths: ['b.py'], changed: true });
  expect(suppressions.map(({ kind }) => kind)).toEqual(['baseline', 'baseline', 'ignore']);
});

test.each([
  [
    'review_fastapi_endpoint',
    { code: 'import time\n@app.get("/")\nasync def home():\n    time.sleep(1)\n' },
    /time\.sleep.*blocks the event loop/s,
  ],
  ['suggest_code_improvements', { code: `${MUTABLE_DEFAULT}eval(input())\n`, focus_area: 'security' }, /literal_eval/],
])('the prompt %s holds the review of its code', async (name, args, expected) => {
  const { request } = fullProject();
  expect((await getPrompt(name, args, request)).text).toMatch(expected);
  expect((await getPrompt(name, {}, request)).text).not.toMatch(expected);
});
