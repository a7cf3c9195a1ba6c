import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { CHROMIUM, launchChromium, type RunningDashboard, startDashboard } from '../bench/browser.ts';
import { createShop, record, serve } from './support/dashboard.ts';
import { createProject } from './support/project.ts';
import { openTab } from './support/tab.ts';

const RED_IMPORT = 'shop/domain imports shop/web: 1 violation';

/** Each view of the shop, and a text that shows once all of it has loaded. */
const VIEWS = {
  '': 'FastAPI',
  standards: 'For the whole project',
  decisions: 'Broken',
  'decisions?id=0002-pure-domain': 'Where the code breaks it',
  rules: '1 violation',
  'rules?id=domain-is-pure': 'Where the code breaks it',
  modules: 'Decision: Keep the domain pure',
  'modules?module=shop/domain': 'Imported by',
  findings: 'Decision: Keep the domain pure',
  guide: 'Trade-offs',
  memory: 'It runs at night.',
  tasks: 'Waits for: Move the tax',
};

describe.skipIf(!CHROMIUM)('the dashboard in Chromium', () => {
  let browser: Browser;
  let shop: RunningDashboard;

  beforeAll(async () => {
    [browser, shop] = await Promise.all([launchChromium(), createShop().then(({ root }) => startDashboard(root))]);
  });
  afterAll(() => Promise.all([browser?.close(), shop?.stop()]));

  const open = (url, view, options) => openTab(browser, url, view, options);

  test('the overview counts what there is, and leads to a violated decision', async () => {
    const { lists, click, sees } = await open(shop.url);
    await lists('.stat b', [expect.any(String), '3', '1', '2', '2']);
    await click('link', /Keep the domain pure.*Broken/);
    await sees('shop/domain/order.py:3');
  });

  test('decisions are a timeline with supersession, a filter and a search of their text', async () => {
    const { page, lists, click, sees, search } = await open(shop.url, 'decisions');
    await lists('h2, .title', ['2025', '2. Keep the domain pure', '3. Add a queue', '2024', '1. Keep one layer']);
    await sees('Superseded by Keep the domain pure');
    await sees('Broken');
    await search('invoices');
    await lists('.title', ['3. Add a queue']);
    await search('');
    await click('button', /Superseded/);
    await lists('.title', ['1. Keep one layer']);
    await click('link', 'Keep the domain pure');
    await lists('article strong', ['plain Python']);
    await lists('.card:has(h2:text("Supersession")) .badge', ['Accepted', 'Superseded']);
    await sees('Move the tax');
    await click('link', /^the queue$/);
    await lists('h1', ['Add a queue']);
    await page.goBack();
    await lists('h1', ['Keep the domain pure']);
  });

  test('a rule leads to its violations', async () => {
    const { lists, click, sees } = await open(shop.url, 'rules');
    await sees('must not import shop/web/**');
    await click('link', /1 violation/);
    await lists('.finding .path', ['shop/domain/order.py:3 · domain-is-pure']);
  });

  test('by keyboard alone, the red import leads to its line and its decision', async () => {
    const { page, lists, sees } = await open(shop.url);
    const press = async (name) => {
      const focused = () => page.evaluate('document.activeElement.ariaLabel ?? document.activeElement.textContent');
      for (let tabs = 0; tabs < 30 && (await focused()) !== name; tabs++) await page.keyboard.press('Tab');
      expect(await focused()).toBe(name);
      await page.keyboard.press('Enter');
    };
    await press('Modules');
    await sees('Decision: Keep the domain pure');
    const strokes = await page
      .locator('.import')
      .evaluateAll((all) => all.map((line) => getComputedStyle(line).stroke));
    expect(strokes.map((stroke) => stroke === 'rgb(229, 72, 77)')).toEqual([false, false, true]);
    await press(RED_IMPORT);
    await sees('shop/domain → shop/web');
    await lists('mark[data-line="3"]', ['from shop.web.views import TAX']);
    await press('Keep the domain pure');
    await lists('h1', ['Keep the domain pure']);
  });

  test('findings are filtered, show their code, and lead to the guide, which can be searched', async () => {
    const { page, lists, click, sees, search } = await open(shop.url, 'findings');
    await lists('.finding .badge', ['Critical', 'Nice to have']);
    await page.keyboard.press('/');
    await page.keyboard.type('nothing like it');
    await click('link', 'clear the filters');
    await page.getByLabel('Folder').selectOption('shop/store');
    await lists('mark', ['def _rows(found: list = []) -> list:']);
    await click('link', 'Read the practice');
    await lists('article > .path', [expect.stringContaining('mutable')]);
    await search('constnt time secrets');
    await sees('compare_digest');
  });

  test('memory shows relations, and tasks what they wait for', async () => {
    const { go, lists, click, sees, search } = await open(shop.url, 'memory');
    await sees('Relates to Keep the domain pure');
    await search('night');
    await lists('h2', ['Billing']);
    await click('link', 'Rounding');
    await sees('Billing depends on this');
    await go('tasks');
    await lists('.task > .badge', ['Completed', 'Ready', 'Blocked']);
    await click('button', /Blocked/);
    await lists('.task > span:not(.badge)', ['Release\nWaits for: Move the tax']);
  });

  test.each(['light', 'dark'])(
    'axe finds nothing on any page in %s, and the switch gives the other',
    async (colorScheme) => {
      const { page, go, sees, passesAxe } = await open(shop.url, '', { colorScheme });
      for (const [view, text] of Object.entries(VIEWS)) {
        await go(view);
        await sees(text);
        await passesAxe();
      }
      const isDark = () => page.evaluate('parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) < 128');
      expect(await isDark()).toBe(colorScheme === 'dark');
      await page.getByRole('button', { name: 'Switch between light and dark' }).click();
      await page.reload();
      expect(await isDark()).toBe(colorScheme === 'light');
    },
  );

  test('no page is wider than a phone', async () => {
    const { page, go, sees } = await open(shop.url, '', { viewport: { width: 375, height: 700 } });
    for (const [view, text] of Object.entries(VIEWS)) {
      await go(view);
      await sees(text);
      expect(await page.evaluate('document.documentElement.scrollWidth'), view).toBe(375);
    }
  });

  test('an open page follows edits, a broken rule and a restart of the server', async () => {
    const project = await createShop();
    project.run(['review', '--update-baseline']);
    const server = await serve(project);
    const { page, go, lists, sees } = await open(server.url, 'modules');
    await lists('.finding .badge, mark', ['In the baseline', 'Critical', 'from shop.web.views import TAX']);
    project.write({ 'shop/domain/order.py': 'total = 10\n' });
    await sees('No violation was found');
    await page.getByRole('link', { name: RED_IMPORT }).waitFor({ state: 'detached' });

    await go('findings');
    await sees('No new findings');
    project.write({ '.bylaw/rules/own.yaml': '- id: broken\n' });
    await lists('[role=alert]', [expect.stringContaining('own.yaml:1')]);
    project.write({ '.bylaw/rules/own.yaml': '\n- id: broken\n' });
    await sees('own.yaml:2');
    rmSync(project.path('.bylaw/rules/own.yaml'));
    await sees('No new findings');

    await go('tasks');
    await sees('Release');
    await server.stop();
    await sees('The server does not answer');
    await go('guide');
    await sees('This page was not read before the server stopped.');
    await go('tasks');
    project.write({ 'TODO.md': '- [ ] Written meanwhile\n' });
    await serve(project, {}, new URL(server.url).port);
    await lists('[role=alert], .task > span:not(.badge)', ['Written meanwhile']);
  });

  test('an edit that is undone just after the page has read it does not stay', async () => {
    const project = createProject({ 'TODO.md': '- [ ] Lasting\n' });
    const { page, go, sees } = await open((await serve(project)).url, 'tasks');
    await sees('Lasting');
    await go('rules');
    await sees('No rules yet');
    const readDuringEdit = async (route) => {
      project.write({ 'TODO.md': '- [ ] Fleeting\n' });
      const response = await route.fetch();
      project.write({ 'TODO.md': '- [ ] Lasting\n' });
      await route.fulfill({ response });
    };
    await page.route('**/feeds/tasks', readDuringEdit, { times: 1 });
    await page.evaluate(`new MutationObserver(() => { window.wasShown ||= document.body.innerText.includes('Fleeting'); })
      .observe(document.body, { subtree: true, childList: true, characterData: true })`);
    await go('tasks');
    await expect.poll(() => page.evaluate('window.wasShown'), { timeout: 60_000 }).toBe(true);
    await sees('Lasting');
  });

  test('an empty folder says on each page how to fill it, and a long list comes in pages', async () => {
    const project = createProject();
    const { go, lists, click, sees, passesAxe } = await open((await serve(project)).url);
    const hints = {
      '': 'bylaw init',
      decisions: 'bylaw adr new',
      standards: 'No standards yet',
      rules: 'No rules yet',
      modules: 'No modules yet',
      findings: 'Nothing to review yet',
      memory: 'bylaw memory import',
      absent: 'no such page',
      tasks: 'No tasks yet',
    };
    for (const [view, hint] of Object.entries(hints)) {
      await go(view);
      await sees(hint);
    }
    await passesAxe();
    project.write({ 'TODO.md': Array.from({ length: 51 }, (_, index) => `- [ ] Step ${index + 1}\n`).join('') });
    await sees('1–50 of 51');
    await click('button', 'Next');
    await lists('.task > span:not(.badge)', ['Step 51']);
  });

  test('with BYLAW_TOKEN, the page asks for it', async () => {
    const { url } = await serve(createProject({ 'TODO.md': '- [ ] Private plan\n' }), { BYLAW_TOKEN: 'right' });
    const { page, click, sees } = await open(url, 'tasks');
    for (const [token, outcome] of Object.entries({ wrong: 'That is not the token.', right: 'Private plan' })) {
      await page.getByLabel('Token').fill(token);
      await click('button', 'Open');
      await sees(outcome);
    }
  });

  const SCRIPT = '<script>window.ran = true</script>';
  const MARKUP = [
    SCRIPT,
    '<img src="picture.png" onerror="window.ran = true"> <!-- A note to the author. -->',
    '[Run](javascript:window.ran=true) ![Chart](chart.png) [Docs](https://example.com/docs)',
    '<!-- <script>',
  ].join('\n\n');

  async function exported(project) {
    expect(project.run(['ui', '--export', 'site']).status).toBe(0);
    return project.path('site/index.html');
  }

  async function onStaticHost(project) {
    await exported(project);
    const host = createServer(({ url }, response) =>
      url === '/team/site/'
        ? response.setHeader('content-type', 'text/html').end(project.read('site/index.html'))
        : response.writeHead(404).end(),
    );
    await once(host.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => host.close().closeAllConnections());
    return `http://127.0.0.1:${host.address().port}/team/site/`;
  }

  test.each([
    ['served', async (project) => (await serve(project)).url],
    ['exported and opened as a file', async (project) => pathToFileURL(await exported(project)).href],
    ['exported to a static host', onStaticHost],
  ])('%s, every page shows, and a script tag in a record stays text', async (_, publish) => {
    const project = await createShop({
      'docs/adr/0004-markup.md': record('4. Markup', 'Accepted', '2025-07-01', MARKUP),
    });
    const { page, go, sees } = await open(await publish(project));
    for (const [view, text] of Object.entries(VIEWS)) {
      await go(view);
      await sees(text);
    }
    await go('decisions?id=0004-markup');
    await sees(SCRIPT);
    const article = page.getByRole('article');
    expect(await article.innerText()).not.toContain('A note to the author');
    expect(await article.locator('script, img').count()).toBe(0);
    expect(await article.getByRole('link').evaluateAll((all) => all.map(({ href }) => href))).toEqual([
      'https://example.com/docs',
    ]);
    expect(await page.evaluate('window.ran')).toBeUndefined();

    // Were the text ever taken for markup, the policy would still stop it.
    page.removeAllListeners('console');
    await expect(
      article.evaluate((element, html) => Object.assign(element, { innerHTML: html }), SCRIPT),
    ).rejects.toThrow('TrustedHTML');
  });
});
