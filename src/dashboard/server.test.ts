import { get } from 'node:http';
import { expect, test } from 'vitest';
import { createShop, serve } from '../../test/support/dashboard.ts';
import { createProject } from '../../test/support/project.ts';
import { FEEDS } from './feeds.ts';

const statusOf = (url, headers = {}) =>
  new Promise((resolve, reject) => {
    get(url, { headers }, (response) => resolve(response.destroy().statusCode)).on('error', reject);
  });

test('each feed is its resource, whole, and is not sent again until it changes', async () => {
  const project = await createShop();
  const { url } = await serve(project);
  project.request.budget = Infinity;
  for (const [feed, uri] of Object.entries(FEEDS))
    expect(await (await fetch(`${url}feeds/${feed}`)).json(), feed).toEqual({
      value: JSON.parse(await project.resource(uri)),
    });

  const known = { 'if-none-match': (await fetch(`${url}feeds/tasks`)).headers.get('etag') };
  expect(await statusOf(`${url}feeds/tasks`, known)).toBe(304);
  project.write({ 'TODO.md': '- [ ] Another\n' });
  expect(await statusOf(`${url}feeds/tasks`, known)).toBe(200);
});

test('it answers only reads of its own routes, from its own address, under a strict policy', async () => {
  const { url } = await serve(createProject({ 'notes.txt': 'Private.' }));
  expect(new URL(url).hostname).toBe('127.0.0.1');
  for (const path of ['', 'feeds/decisions', 'changes?feed=tasks']) {
    expect(await statusOf(url + path), path).toBe(200);
    expect(await statusOf(url + path, { host: 'example.com' }), path).toBe(403);
    expect(await statusOf(url + path, { origin: 'https://example.com' }), path).toBe(403);
  }
  for (const path of ['notes.txt', 'feeds/constructor', 'feeds/']) expect(await statusOf(url + path), path).toBe(404);
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  const policy = (await fetch(url)).headers.get('content-security-policy');
  expect(policy).toMatch(/^default-src 'none'; script-src 'sha256-[^' ]+'; style-src 'sha256-[^' ]+';/);
  expect(policy).toContain("frame-ancestors 'none'");
});

test('with BYLAW_TOKEN, nothing of the project is given without a token', async () => {
  const { url } = await serve(await createShop(), { BYLAW_TOKEN: 'full', BYLAW_READ_TOKEN: 'reader' });
  expect(await (await fetch(url)).text()).not.toContain('Keep the domain pure');
  for (const path of ['feeds/decisions', 'changes?feed=tasks']) {
    const statuses = ['', 'wrong', 'full', 'reader'].map((token) =>
      statusOf(url + path, { authorization: `Bearer ${token}` }),
    );
    expect(await Promise.all(statuses)).toEqual([401, 401, 200, 200]);
  }
});

test('a port that is taken, or is no port, is an error that names the fix', async () => {
  const project = createProject();
  const { port } = new URL((await serve(project)).url);
  expect(project.run(['ui', '--port', port])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/in use.*--port/s),
  });
  expect(project.run(['ui', '--port', '70000'])).toMatchObject({ status: 2, stderr: expect.stringContaining('65535') });
});
