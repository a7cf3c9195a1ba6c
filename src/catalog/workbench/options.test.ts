import { expect, test } from 'vitest';
import { fullProject } from '../../../test/support/full-project.ts';
import { lacks, testOptions } from '../../../test/support/options.ts';
import { createProject } from '../../../test/support/project.ts';

const filePath = 'web/cart.ts';

testOptions(
  [
    ['edit_file', { edits: [{ oldText: 'var', newText: 'let' }] }, { filePath }, { path: filePath, written: true }],
    ['analyze_code', {}, { filePath }, { totalLines: 4 }],
    ['git_blame', {}, { filePath }, /Open the shop/],
    ['search_codebase', { query: 'EVAL', path: 'web' }, { caseSensitive: false }, { total: 1, filesSearched: 2 }],
    ['git_diff', {}, { context: 0 }, lacks('Keep the domain pure')],
  ],
  (project) => project.write({ 'TODO.md': `${project.read('TODO.md')}- [ ] Print\n` }),
);

test('git_status counts the commits on either side of the upstream', async () => {
  const [origin, clone] = [fullProject(), createProject()];
  clone.git('clone', origin.root, '.');
  origin.commit();
  clone.commit('One');
  clone.commit('Two');
  clone.git('fetch');
  expect(await clone.call('git_status')).toMatchObject({ upstream: 'origin/main', ahead: 2, behind: 1 });
});
