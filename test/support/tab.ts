import axe from 'axe-core';
import { expect, onTestFinished } from 'vitest';

/** A tab that may ask only its own site for anything, and must end without an error or a breach of its policy. */
export async function openTab(browser, url, view = '', options = {}) {
  const page = await browser.newPage(options);
  const problems = [];
  page.setDefaultTimeout(60_000);
  page.on('pageerror', ({ message }) => problems.push(message));
  page.on('console', (message) => !message.text().startsWith('Failed to load') && problems.push(message.text()));
  await page.route(
    ({ href }) => !href.startsWith(url),
    (route) => problems.push(route.request().url()) && route.abort(),
  );
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  const main = page.getByRole('main');
  const tab = {
    page,
    go: (to) => page.goto(`${url}#/${to}`),
    sees: (text) => expect.poll(() => main.innerText(), { timeout: 60_000 }).toContain(text),
    lists: (selector, texts) =>
      expect.poll(() => main.locator(selector).allInnerTexts(), { timeout: 60_000 }).toEqual(texts),
    /** Each element's text on one line. */
    rows: (selector) =>
      main
        .locator(selector)
        .allInnerTexts()
        .then((all) => all.map((text) => text.replace(/\s+/g, ' '))),
    click: (role, name) => main.getByRole(role, { name }).first().click(),
    search: (text) => page.getByRole('searchbox').fill(text),
    async passesAxe() {
      await page.evaluate(`window.axe || (() => { ${axe.source}\n })()`);
      const { violations } = await page.evaluate('axe.run({ preload: false })');
      expect(
        violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id} ${html} ${failureSummary}`),
        ),
        page.url(),
      ).toEqual([]);
    },
  };
  await tab.go(view);
  return tab;
}
