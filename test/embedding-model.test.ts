import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MODEL_NAME } from '../src/core/search/model-files.ts';
import { connect } from './support/client.ts';
import { entity, MEMORY, referenceFile } from './support/memory.ts';
import { BIN, createProject } from './support/project.ts';

const scratch = () => mkdtempSync(join(tmpdir(), 'folder-'));
const LESSONS = [
  entity('Invoices are immutable', 'Issue a credit note to correct one.'),
  entity('Tests wipe the database', 'The suite truncates every table.'),
];
const PARAPHRASE = { query: 'a customer was charged the wrong amount on their bill' };
const projectWith = (entities) => createProject({ [MEMORY]: referenceFile(entities) });

/** A hub of our own, which notes each request. */
async function hub(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push([request.url, request.headers.authorization]);
    answer(request.url.split('/main/')[1], response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.closeAllConnections() ?? server.close());
  return { requests, env: { HF_ENDPOINT: `http://127.0.0.1:${server.address().port}`, XDG_CACHE_HOME: scratch() } };
}

const pull = (env, args = [], cwd = scratch()) =>
  new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, ...env } };
    execFile(process.execPath, [BIN, 'model', 'pull', ...args], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
const search = (project, env, args = PARAPHRASE) =>
  JSON.parse(project.run(['call', 'search_nodes', JSON.stringify(args)], { env }).stdout);

test.each([
  ['other bytes', (_path, response) => response.end('not the model'), {}, /SHA-256/],
  ['an error', (_path, response) => response.writeHead(404).end(), {}, /HTTP 404/],
  ['nothing', () => {}, { HF_HUB_DOWNLOAD_TIMEOUT: '3' }, /nothing came/],
])('when the hub gives %s, nothing is stored', async (_what, answer, more, reason) => {
  const { env, requests } = await hub(answer);
  expect(await pull({ ...env, ...more, HF_TOKEN: 'mine' })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(reason),
  });
  expect(requests).toEqual([[`/${MODEL_NAME}/resolve/main/onnx/model_quantized.onnx`, 'Bearer mine']]);
  expect(existsSync(join(env.XDG_CACHE_HOME, 'bylaw', 'models'))).toBe(false);
});

test('a search, an offline pull and a pull from a folder ask no hub', async () => {
  const { env, requests } = await hub((_path, response) => response.end());
  expect((await pull({ ...env, HF_HUB_OFFLINE: '1' })).stderr).toContain('HF_HUB_OFFLINE');
  expect((await pull(env, ['--from', scratch()])).stderr).toContain('is missing');
  const client = await connect(['--root', projectWith(LESSONS).root], { env });
  const { structuredContent } = await client.callTool({ name: 'search_nodes', arguments: PARAPHRASE });
  expect([structuredContent.notice, requests]).toEqual([expect.stringContaining('bylaw model pull'), []]);
});

test.each([2, 50])('with %i lessons, a damaged model gives a notice and the search by words', (count) => {
  const folder = scratch();
  writeFileSync(join(folder, 'tokenizer.json'), '{}');
  const project = projectWith([...LESSONS, ...Array.from({ length: count - 2 }, (_, n) => entity(`Host ${n}`))]);
  expect(search(project, { BYLAW_EMBEDDING_MODEL: folder }, { query: 'database wiped' })).toMatchObject({
    related: [LESSONS[1]],
    notice: expect.stringMatching(/by words only.*damaged/),
  });
  expect(search(project, { BYLAW_EMBEDDING_MODEL: 'off' }).notice).toBeUndefined();
});

// The folder of the real model. `.ci/run` pulls it.
const real = process.env.BYLAW_TEST_EMBEDDING_MODEL;

describe.skipIf(!real)('the real model', () => {
  test('is pulled with progress, finds a paraphrase, and is mended by another pull', async () => {
    const { env, requests } = await hub((path, response) => response.end(readFileSync(join(real, path))));
    const project = projectWith(LESSONS);
    expect(search(project, env).related).toEqual([]);
    const pulled = await pull(env, [], project.root);
    expect(pulled).toMatchObject({ status: 0, stderr: expect.stringMatching(/Downloading.*50%[\s\S]*100%/) });
    expect(search(project, env)).toEqual({ entities: [], relations: [], total: 0, related: [LESSONS[0]] });
    expect(search(project, env, { query: 'who won the cup' }).related).toEqual([]);
    expect(project.run(['practices', 'which is faster, and how can I tell'], { env }).stdout).toContain('profiling');
    expect(readdirSync(project.root, { recursive: true })).toEqual(['.bylaw', join('.bylaw', 'memory.jsonl')]);

    writeFileSync(join(env.XDG_CACHE_HOME, 'bylaw/models/all-MiniLM-L6-v2/tokenizer.json'), '{}');
    expect(search(project, env).notice).toContain('damaged');
    expect((await pull(env, ['--from', real], project.root)).stdout).toMatch(/Stored 0.7 MB[\s\S]*Indexed 0 new/);
    expect([search(project, env).related, requests.length]).toEqual([[LESSONS[0]], 2]);
  });

  test("is taken from the hub's own cache", async () => {
    const { env, requests } = await hub((_path, response) => response.end());
    const home = scratch();
    cpSync(real, join(home, 'hub', 'models--Xenova--all-MiniLM-L6-v2', 'snapshots', 'abc'), { recursive: true });
    expect([(await pull({ ...env, HF_HOME: home, BYLAW_EMBEDDING_MODEL: 'off' })).status, requests]).toEqual([0, []]);
  });

  test('indexes in the background, while words serve', async () => {
    const hosts = Array.from({ length: 40 }, (_, n) => entity(`Host ${n}`, 'It runs Debian.'));
    const env = { BYLAW_EMBEDDING_MODEL: real, XDG_CACHE_HOME: scratch() };
    const client = await connect(['--root', projectWith([...LESSONS, ...hosts]).root], { env });
    const ask = async (args) => (await client.callTool({ name: 'search_nodes', arguments: args })).structuredContent;
    expect(await ask({ query: 'database wiped' })).toMatchObject({
      related: [LESSONS[1]],
      notice: expect.stringContaining('42 texts are being indexed'),
    });
    await vi.waitFor(async () => expect((await ask(PARAPHRASE)).related).toEqual([LESSONS[0]]), {
      timeout: 100_000,
      interval: 300,
    });
  });

  test('reorders the passages of a research', () => {
    const project = createProject({
      'a.md': '# Order\n\nThe order of imports, and the order of the order of keys, is alphabetical. Stop there.\n',
      'b.md': '# Cancelling\n\nA customer can stop an order until the parcel has shipped, and gets a refund.\n',
    });
    const args = ['call', 'perform_research', '{"question": "How does a buyer stop an order?"}'];
    const first = (folder) =>
      JSON.parse(project.run(args, { env: { BYLAW_EMBEDDING_MODEL: folder } }).stdout).passages[0].file;
    expect([first('off'), first(real)]).toEqual(['a.md', 'b.md']);
  });
});
