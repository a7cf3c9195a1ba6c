import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
import { TIMESTAMP_GRAIN_MS } from '../../src/core/workspace/stamps.ts';
import { launchChromium, startDashboard } from '../browser.ts';
import { type Comparison, medianOf, scratchFolder } from '../measure.ts';

const FINDINGS_IN_FILE = 20;
const PROSE = 'The team weighed the cost of each option against what it would save. '.repeat(30);

function createProject(records: number, findings: number): string {
  const root = scratchFolder();
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  for (let number = 1; number <= records; number++) {
    const date = new Date(Date.UTC(2020, 0, number)).toISOString().slice(0, 10);
    const head = `# ${number}. Choice ${number}\n\nDate: ${date}\n\n## Status\n\nAccepted\n\n`;
    write(
      `docs/adr/${number}-choice.md`,
      `${head}## Context\n\n${PROSE}\n\n## Decision\n\nWe take option ${number}.\n`,
    );
  }
  const functions = Array.from(
    { length: FINDINGS_IN_FILE },
    (_, n) => `def _f${n}(items: list = []) -> list:\n    return items\n`,
  );
  for (let file = 0; file < findings / FINDINGS_IN_FILE; file++)
    write(`app/part${file % 20}/m${file}.py`, functions.join('\n\n'));
  write('pyproject.toml', '[project]\nname = "app"\n');
  return root;
}

/** The milliseconds from running `action` in the page until the frame that shows its effect is drawn. */
function untilDrawn(page: Page, action: string): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const start = performance.now();
    const drawn = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    addEventListener('hashchange', drawn, { once: true });
    ${action};
  })`);
}

const type = (text: string): string =>
  `Object.assign(document.querySelector('[type=search]'), { value: '${text}' }).dispatchEvent(new Event('input'))`;

/** Each search matches everything, which is the most work. */
const LISTS = [
  { name: 'decisions', searches: ['weighed', 'option'] },
  { name: 'findings', searches: ['app', 'part'] },
];

async function measure(browser: Browser, sizes: readonly [number, number]): Promise<number[]> {
  const root = createProject(...sizes);
  await sleep(TIMESTAMP_GRAIN_MS);
  const { url, stop } = await startDashboard(root);
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  const times: number[] = [];
  try {
    for (const [index, { name, searches }] of LISTS.entries()) {
      await page.goto(`${url}#/${name}?q=${searches[1]}`);
      await page.getByText(`1–50 of ${sizes[index]?.toLocaleString('en-US')}`, { exact: true }).waitFor();
      await page.locator('nav small').first().waitFor();
      times.push(await medianOf(21, (run) => untilDrawn(page, type(searches[run % 2] ?? ''))));
      const open = async (): Promise<number> => {
        await untilDrawn(page, `location.hash = '#/tasks'`);
        return untilDrawn(page, `location.hash = '#/${name}'`);
      };
      times.push(await medianOf(11, open));
    }
    return times;
  } finally {
    await page.close();
    await stop();
  }
}

export async function dashboard(): Promise<Comparison[]> {
  const browser = await launchChromium();
  try {
    const [small, large] = [await measure(browser, [100, 100]), await measure(browser, [1000, 10_000])];
    return [
      'a key typed in the search of 1,000 decisions',
      'switching to the page of 1,000 decisions',
      'a key typed in the search of 10,000 findings',
      'switching to the page of 10,000 findings',
    ].map((action, index) => ({
      what: `Dashboard: ${action}, until drawn`,
      unit: 'ms',
      ours: large[index] ?? Number.NaN,
      peer: 'the same with 100',
      theirs: small[index] ?? Number.NaN,
      atMost: 4,
    }));
  } finally {
    await browser.close();
  }
}
