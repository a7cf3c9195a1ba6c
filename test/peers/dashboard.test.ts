// The dashboard's main path in Debian's Firefox, with memory in PostgreSQL.
import { launch } from 'puppeteer-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createShop, serve } from '../support/dashboard.ts';
import { usePostgresql } from '../support/postgresql.ts';

describe.skipIf(!process.env.BYLAW_TEST_PEERS)('in Firefox, with PostgreSQL', () => {
  const postgresql = usePostgresql();

  test('the overview leads to a broken rule and its line, and an open page follows the database', async () => {
    const env = { BYLAW_DATABASE_URL: await postgresql.create() };
    const project = await createShop();
    // Playwright drives only its own build of Firefox.
    const launching = launch({ browser: 'firefox', executablePath: '/usr/bin/firefox-esr', timeout: 100_000 });
    const [{ url }, browser] = await Promise.all([serve(project, env), launching]);
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    page.setDefaultTimeout(60_000);
    const until = (read) => expect.poll(read, { timeout: 60_000 });
    const sees = (text) => until(() => page.evaluate('document.querySelector("main").innerText')).toContain(text);
    const clickOn = (pattern) => {
      const link = [...document.links].find(({ textContent }) => new RegExp(pattern).test(textContent));
      link?.click();
      return Boolean(link);
    };
    const follow = (pattern) => until(() => page.evaluate(clickOn, pattern)).toBe(true);

    await page.goto(url);
    await follow('Keep the domain pure.*Broken');
    await follow('See the rule');
    await sees('Written at');
    await sees('from shop.web.views import TAX');
    await follow('^Standards');
    await sees('Keep each function to one job.');
    await follow('^Memory');
    await sees('Nothing is remembered yet');
    const entities = [{ name: 'Shared', entityType: 'lesson', observations: ['Every replica reads this.'] }];
    expect(project.run(['call', 'create_entities', JSON.stringify({ entities })], { env }).status).toBe(0);
    await sees('Every replica reads this.');
    expect(errors).toEqual([]);
  });
});
