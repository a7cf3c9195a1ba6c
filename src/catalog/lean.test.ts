import { expect, test } from 'vitest';
import { createProject } from '../../test/support/project.ts';

const CODE = 'def add(item, items=[]):\n    items.append(item)\n    return items\n';

test.each([
  ['review_code', 'code'],
  ['suggest_improvements', 'code'],
  ['ask_martin', 'code'],
  ['ask_bob', 'code'],
  ['analyze_content_security', 'content'],
])('%s reads the file that it is given no %s for', async (tool, argument) => {
  const project = createProject({ 'cart.py': CODE }, { readOnly: true });
  const filePath = 'cart.py';
  expect(await project.call(tool, { filePath })).toEqual(await project.call(tool, { filePath, [argument]: CODE }));
  expect((await project.fail(tool, {})).message).toContain(`${argument}: expected text, or a filePath`);
});

test('an answer is lean unless a limit asks for more, and its pages lose nothing', async () => {
  const project = createProject({ 'notes.txt': 'a needle in a line of hay\n'.repeat(150) });
  const search = (more) => project.call('search_codebase', { query: 'needle', ...more });
  const lines = [];
  for (let page = await search(); page; page = page.nextCursor && (await search({ cursor: page.nextCursor }))) {
    expect(JSON.stringify(page).length).toBeLessThan(8000);
    lines.push(...page.matches.map(({ line }) => line));
  }
  expect(lines).toEqual(Array.from({ length: 150 }, (_, index) => index + 1));
  expect((await search({ limit: 150 })).matches).toHaveLength(150);
});
