// One project with a rule in every state, and one server. The tests that change its files come last.
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CHROMIUM, launchChromium, type RunningDashboard, startDashboard } from '../bench/browser.ts';
import { reviewProject } from '../src/features/review/project/review-project.ts';
import { createStates, record } from './support/dashboard.ts';
import { openTab } from './support/tab.ts';

const LABELS = {
  broken: 'Broken',
  baselined: 'In the baseline',
  invalid: 'Invalid',
  stale: 'Stale',
  unchecked: 'Unchecked',
  off: 'Off',
  kept: 'Kept',
};
const AS_REVIEWED = { Kept: 'upheld', Broken: 'violated', 'In the baseline': 'violated' };
const FILLER = 'Some words.\n\n'.repeat(60);
const PHONE = { viewport: { width: 375, height: 600 } };

const FILES = {
  'AGENTS.md': `---\ntitle: Ours\n---\n# Ours\n
- Never use \`print\` in the shop.
- Keep each function to one job.

| Avoid | Prefer |
| --- | --- |
| \`os.path\` | ${'`pathlib_and_so_on`, '.repeat(2)}${'w'.repeat(60)} |
`,
  'CLAUDE.md': '# Also ours\n\n- Never use `print` in the shop.\n- Always be brief.\n',
  '.bylaw/rules/own.yaml':
    '- { id: no-print, in: shop/web/**, forbid-api: print, source: { path: AGENTS.md, quote: "Never use `print` in the shop." } }\n',
  'package.json': '{\n"dependencies": {\n"vue": "3"\n}\n}\n',
  'docs/adr/10-old.md': record(
    '10. Old way',
    'Accepted',
    '2024-01-01',
    `[Down](#far-below)\n\n${FILLER}## Far below\n\n${FILLER}`,
  ),
  'docs/adr/11-new.md': record('11. New `way`', 'Accepted\n\nSupersedes [10](10-old.md)', '2024-01-02'),
  'docs/adr/12-no.md': record('12. No way', 'Rejected\n\nSupersedes [11](11-new.md)', '2024-01-03'),
  'docs/adr/13-odd.md': record('13. Odd way', 'Purple', '2024-01-04'),
  'docs/adr/14-react.md': record('14. Use React', 'Accepted', '2024-01-05', 'We will use React.'),
  '.bylaw/practices/team/money.md':
    '# Money\n\nFirst words.\n\n```python\ncents = 1\n```\n\nLast words, by [a record](../../../docs/adr/11-new.md).\n',
  'TODO.md':
    '- [x] Free the domain (ADR-2)\n- [ ] Ship (depends on: Pack)\n  - [ ] Tag\n    - [ ] Edit __init__.py\n      - It holds the version.\n- [ ] Pack\n',
};

describe.skipIf(!CHROMIUM)('verdicts in the dashboard', () => {
  let browser: Browser;
  let project: Awaited<ReturnType<typeof createStates>>;
  let server: RunningDashboard;
  const open = (view, options) => openTab(browser, server.url, view, options);
  const until = (read) => expect.poll(read, { timeout: 60_000 });

  beforeAll(async () => {
    [browser, project] = await Promise.all([launchChromium(), createStates(FILES)]);
    const observations = [...'abcdefg'].concat('Two lines,\nof zebras.');
    await project.call('create_entities', { entities: [{ name: 'Cache', entityType: 'lesson', observations }] });
    const relations = ['ADR-11', 'redis'].map((to) => ({ from: 'Cache', to, relationType: 'rests_on' }));
    await project.call('create_relations', { relations });
    server = await startDashboard(project.root);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  async function agreesWithTheEngine({ go, lists, rows, sees }, states) {
    const { decisions: reviews } = await project.call('review_existing_adrs', { limit: 50 });
    for (const state of states) {
      const { id, verdict, reason } = reviews.find(({ title }) => title === `Is ${state}`);
      expect(verdict, state).toBe(AS_REVIEWED[LABELS[state]] ?? 'unchecked');
      await go(`decisions?id=${id}`);
      await lists('h1, .ruling .verdict, .row .verdict', [`Is ${state}`, LABELS[state], LABELS[state]]);
      await sees(reason);
      await go(`decisions?q=Is+${state}+so+be+it+bylaw&verdict=${state}`);
      await until(() => rows('.timeline li')).toEqual([expect.stringMatching(`Is ${state} .* ${LABELS[state]}$`)]);
      await go(`rules?q=adr&verdict=${state}`);
      await lists('.row b, .row .verdict', [state, LABELS[state]]);
    }
    for (const view of ['', 'standards', 'modules', 'findings']) {
      await go(view);
      await until(() => rows('.silent')).toEqual([expect.stringContaining('1 stale, 1 unchecked, 1 off')]);
    }
  }

  test('the findings are those of a review, and each leads to its rule', async () => {
    const { violations } = await reviewProject(project.workspace, {});
    expect(violations.map(({ rule }) => rule).sort()).toEqual(['broken', 'stale']);
    const { lists, click, sees, rows } = await open('findings');
    await lists(
      '.finding .path',
      violations.toReversed().map(({ file, line, rule }) => `${file}:${line} · ${rule}`),
    );
    await click('link', 'See the rule');
    await until(() => rows('dd')).toEqual(
      expect.arrayContaining(['Critical', 'Pass the value in.', 'docs/adr/2-broken.md:14']),
    );
    await sees('import shop.web.views');
    await lists('mark', ['from shop.web.views import TAX']);
  });

  test('an instruction file is shown as written, with a verdict on each statement', async () => {
    const { page, go, click, lists, rows } = await open('', PHONE);
    await click('link', /Never use print/);
    await until(() => rows('article li, article td:last-child')).toEqual([
      expect.stringMatching(/^Never use print in the shop. ?Kept no-print · No file breaks it/),
      expect.stringMatching(/^Keep each function to one job. ?Unchecked/),
      expect.stringMatching(/w ?Unchecked/),
    ]);
    await until(() => page.locator('.scrolls').evaluate((table) => table.scrollWidth > table.clientWidth)).toBe(true);
    await until(() => page.evaluate('document.documentElement.scrollWidth')).toBe(375);
    await click('link', 'no-print');
    await lists('h1', ['no-print']);
    await go('standards?file=CLAUDE.md');
    await lists('article .verdict', ['Kept', 'Unchecked']);
    await go('standards?verdict=kept&q=agents');
    await lists('.row .path', ['AGENTS.md:6']);
  });

  test('a record says where it stands, and what contradicts it', async () => {
    const { go, rows, sees } = await open('decisions?q=way');
    await until(() => rows('.timeline li')).toEqual([
      expect.stringMatching(/Odd way .*No clear status Unchecked$/),
      expect.stringMatching(/No way Rejected Off$/),
      expect.stringMatching(/New way .*Supersedes Old way Accepted Unchecked$/),
      expect.stringMatching(/Old way Superseded by New way Superseded Off$/),
    ]);
    await go('decisions?id=13-odd');
    await sees('"Purple", is none that Bylaw knows, so it counts as');
    await go('decisions?id=14-react');
    await until(() => rows('.ruling')).toEqual([
      expect.stringMatching(/^Broken The manifests contradict it. package.json:3 /),
    ]);
  });

  test('anchors scroll, and Back restores the scroll, the search and what was closed', async () => {
    const { page, go, click, search, lists, sees } = await open('decisions?id=10-old', PHONE);
    const isInView = (selector) =>
      until(() =>
        page
          .locator(selector)
          .first()
          .evaluate((each) => Math.abs(each.getBoundingClientRect().top - 300) < 302),
      );
    await click('link', 'Down');
    await isInView('#at-far-below').toBe(true);
    await page.evaluate('scrollTo(0, 900)');
    await go('findings');
    await page.locator('summary', { hasText: 'tax.py' }).click();
    await lists('mark:has-text("TAX")', []);
    await page.goBack();
    await until(() => page.evaluate('scrollY')).toBe(900);
    await page.goForward();
    await sees('tax.py');
    await lists('mark:has-text("TAX")', []);
    await go('findings?q=stale');
    await search('no such thing');
    await sees('Nothing matches');
    await page.goBack();
    await until(() => page.getByRole('searchbox').inputValue()).toBe('');
    await go('modules');
    await page.getByRole('link', { name: /^shop\/domain imports shop\/web/ }).press('Enter');
    await isInView('h2:has-text("→")').toBe(true);
  });

  test("the guide opens a new search's best match, and a team's page in its own order", async () => {
    const { page, go, click, lists, search, rows } = await open('guide');
    const found = {
      asnyc: 'async',
      'route oder': 'route_order',
      'n+1': 'n_plus_one',
      'coroutine-never-awaited': 'awaiting_coroutines',
    };
    for (const [words, topic] of Object.entries(found)) {
      await page.locator('main nav a').last().click();
      await search(words);
      await until(() => rows('nav a:first-of-type[aria-current]')).toHaveLength(1);
      await until(() => rows('article > .path')).toEqual([expect.stringMatching(topic)]);
    }
    await go('guide?q=money+cents&category=team');
    await until(() => rows('article .prose > *')).toEqual(['First words.', 'cents = 1', 'Last words, by a record.']);
    await click('link', 'a record');
    await lists('h1', ['New way']);
    project.write({
      'data/python_best_practices.json':
        '{"python_best_practices": {"ours": {"one": {"description": "Ours.", "examples": {}}}}}',
    });
    await go('guide?topic=bestpractices://general/mutable_default_arguments');
    await until(() => rows('.notice, article > .path')).toEqual([
      expect.stringContaining('reviews still cite'),
      expect.stringContaining('mutable'),
    ]);
  });

  test('memory shows its match and its relations, and tasks why they wait', async () => {
    const { go, lists, sees, rows, page } = await open('memory?q=zebras');
    await lists('[data-found=true]', ['Two lines,\nof zebras.']);
    await sees('Rests on New way, Redis');
    await go('tasks');
    await sees('Ticked, but the code breaks this decision.');
    await go('tasks?q=version');
    await until(() => rows('.task')).toEqual([
      'Ship Waits for: Pack Blocked',
      'Tag Part of "Ship", which waits for: Pack Blocked',
      'Edit __init__.py It holds the version. Part of "Ship", which waits for: Pack Blocked',
    ]);
    const indents = () =>
      page.locator('.task').evaluateAll((all) => all.map((row) => getComputedStyle(row).paddingLeft));
    await until(indents).toEqual(['16px', '42px', '68px']);
    await go('tasks');
    await until(() => rows('.chips button')).toEqual(['All 5', 'Ready 1', 'Blocked 3', 'Completed 1']);
    await go('');
    await until(() => rows('.stat[href$=tasks]')).toEqual(['Open tasks 4 1 ready 3 blocked 1 completed']);
  });

  test('every state is the same on each page as in the engine, live and exported', async () => {
    project.addInvalid();
    await expect(reviewProject(project.workspace, {})).rejects.toThrow('7-invalid.md:14');
    expect(project.run(['ui', '--export', 'site']).status).toBe(0);
    for (const url of [server.url, pathToFileURL(project.path('site/index.html')).href]) {
      const tab = await openTab(browser, url);
      await agreesWithTheEngine(tab, Object.keys(LABELS));
      await tab.lists('[role=alert]', [expect.stringContaining('7-invalid.md:14')]);
      await tab.go('modules');
      await tab.lists('.finding .badge', ['Critical', 'In the baseline', 'Important']);
      await until(() => tab.page.locator('.faults[data-new=true]').count()).toBe(1);
    }
  });

  test.each([
    ['.bylaw/baseline.json', ['Broken', 'Broken', 'Broken'], ['Critical', 'Important']],
    ['.bylaw/config.yaml', [], []],
  ])('a broken %s is said on every page, live and exported', async (path, marks, violations) => {
    project.write({ 'docs/adr/7-invalid.md': record('7. Mended', 'Accepted', '2025-01-07'), [path]: '{ [' });
    await expect(reviewProject(project.workspace, {})).rejects.toThrow(path);
    project.run(['ui', '--export', 'site']);
    for (const url of [server.url, pathToFileURL(project.path('site/index.html')).href]) {
      const { go, rows, lists } = await openTab(browser, url);
      for (const view of ['', 'standards', 'rules', 'modules', 'findings', 'guide', 'memory', 'tasks', 'decisions']) {
        await go(view);
        await until(() => rows('[role=alert]')).toContainEqual(expect.stringContaining(path));
      }
      await lists('.timeline .verdict[data-tone=broken]', marks);
      await go('modules');
      await lists('.finding .badge', violations);
    }
  });
});
