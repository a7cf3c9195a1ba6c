import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, ProtocolError, ResourceNotFoundError } from '@modelcontextprotocol/client';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import * as z from 'zod';
import { catalog } from '../../src/catalog/index.ts';
import { listedInput } from '../../src/catalog/schemas.ts';
import { connect } from '../support/client.ts';
import { fullProject } from '../support/full-project.ts';
import { argumentsFor, uriFor } from './generate.ts';

/** Each tool, resource and prompt is called once for each run, with input that the run's number seeds. */
const RUNS = [...Array(Number(process.env.BYLAW_TEST_SWEEP_RUNS ?? 12)).keys()];
const MOST_CHARACTERS = 30_000;
const timeout = 120_000 + RUNS.length * 1000;

// The project is `home/project`, and the server's home and working folder are `home`, so a stray write lands there.
const home = mkdtempSync(join(tmpdir(), 'home-'));
const root = join(home, 'project');
const client = new Client({ name: 'sweep', version: '1.0.0' });
const project = fullProject();
const git = (...args) => project.git('-C', root, ...args);
let listings = [];
let started = {};

beforeAll(async () => {
  mkdirSync(join(home, 'outside'));
  writeFileSync(join(home, 'outside', 'kept.md'), '# Private\n');
  symlinkSync(join(home, 'outside'), project.path('link'));
  symlinkSync('loop', project.path('loop'));
  project.write({ 'image.png': Buffer.from([0x89, 0x50, 0, 0, 0xff]) });
  project.commit();
  renameSync(project.root, root);
  mkdirSync(project.root);
  await connect(['--root', root, '--toolsets', 'all'], { client, cwd: home, env: { HOME: home } });
  listings = (await client.listTools()).tools;
  const call = async (name, args) => (await client.callTool({ name, arguments: args })).structuredContent;
  const { sessionId } = await call('interactive_adr_planning', { operation: 'start_session', input: 'Which queue?' });
  const { expandableId } = await call('apply_basic_content_masking', { content: 'A line.\n'.repeat(9000) });
  started = { sessionId, expandableId };
});
afterAll(() => client.close());

/** What no call may change: everything around the project, and its git settings. */
function surroundings(folder = home) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (path === root) return readFileSync(join(root, '.git', 'config'), 'utf8');
    if (entry.isDirectory()) return [path, ...surroundings(path)];
    return `${path} ${createHash('sha1').update(readFileSync(path)).digest('hex')}`;
  });
}

function errorFaults({ type, message, suggestions }, sent) {
  const shown = `${message} ${suggestions}`;
  return [
    type === 'internal' && message,
    shown.includes('BYLAW_MAX_PROCESS_MS') && `an analyser hung: ${message}`,
    suggestions.length === 0 && `no suggestion for: ${message}`,
    shown.includes(home) && !sent.includes(home) && `a path outside the project in: ${shown}`,
  ];
}

const sizeFault = (text, quoted = '') => text.length - quoted.length >= MOST_CHARACTERS && `${text.length} characters`;

function thrownFaults(error, sent) {
  // The client keeps only the message of this one.
  if (error instanceof ResourceNotFoundError)
    return [error.message.includes(home) && !sent.includes(home) && error.message, sizeFault(error.message)];
  return error instanceof ProtocolError && error.data?.error
    ? [...errorFaults(error.data.error, sent), sizeFault(error.message)]
    : [String(error)];
}

/** Makes and sends each run's input, and expects `faultsOf` to find nothing. A call that hangs fails by the client's timeout. */
async function sweep(inputOf, faultsOf, { writes = false } = {}) {
  const before = surroundings();
  const faults = [];
  for (const run of RUNS) {
    const input = inputOf(run);
    const sent = JSON.stringify(input);
    const found = await faultsOf(input, sent).catch((error) => thrownFaults(error, sent));
    faults.push(...found.filter(Boolean).map((fault) => `${fault.slice(0, 300)} <- ${sent.slice(0, 600)}`));
  }
  const changed = git('status', '--porcelain', '--ignored');
  if (changed !== '') {
    git('reset', '--hard');
    git('clean', '-ffdx');
  }
  expect(faults).toEqual([]);
  expect(surroundings()).toEqual(before);
  if (!writes) expect(changed).toBe('');
}

/** Each needs a flag, so the sweep reaches just its checks. */
const ALWAYS_REFUSED = /^(compile_c|(run|debug)_executable|run_project_command|git_commit|smart_git_push|llm_\w+)$/;

describe('tools', () => {
  const ajv = new Ajv2020({ strict: false });

  test.for(catalog.tools.map((tool) => [tool.name, tool]))('%s', { timeout }, async ([name, tool]) => {
    const { outputSchema = {}, annotations } = listings.find((listing) => listing.name === name);
    const fitsSchema = ajv.compile(outputSchema);
    const schema = z.toJSONSchema(z.object({ ...tool.unlisted, ...listedInput(tool) }), { io: 'input' });
    const earlier = { ...started };
    let answers = 0;

    async function faultsOf(args, sent) {
      const { isError, content, structuredContent } = await client.callTool({ name, arguments: args });
      const text = content.map((block) => block.text).join('');
      if (isError) return [...errorFaults(JSON.parse(text).error, sent), sizeFault(text)];
      answers++;
      Object.assign(earlier, structuredContent);
      return [
        !fitsSchema(structuredContent) && ajv.errorsText(fitsSchema.errors),
        ...(tool.whole ? [] : [text, JSON.stringify(structuredContent)].map((each) => sizeFault(each))),
      ];
    }

    await sweep((run) => argumentsFor(name, schema, run, earlier), faultsOf, { writes: !annotations.readOnlyHint });
    expect(answers > 0, 'some call gets past every check').toBe(!ALWAYS_REFUSED.test(name));
  });
});

describe('resources', () => {
  test.for(catalog.resources.map((resource) => [resource.uri, resource]))(
    '%s',
    { timeout },
    async ([template, { whole }]) => {
      await sweep(
        (run) => uriFor(template, run),
        async (uri) => {
          const { contents, _meta } = await client.readResource({ uri });
          const [{ text, mimeType }] = contents;
          if (mimeType === 'application/json') JSON.parse(text);
          return [!_meta.etag && 'no ETag', !whole && sizeFault(text)];
        },
      );
    },
  );
});

describe('prompts', () => {
  test.for(catalog.prompts.map((prompt) => [prompt.name, prompt]))('%s', { timeout }, async ([name, prompt]) => {
    const schema = {
      type: 'object',
      properties: Object.fromEntries(prompt.arguments.map((argument) => [argument.name, { type: 'string' }])),
      required: prompt.arguments.filter(({ required }) => required).map((argument) => argument.name),
    };
    // The protocol allows only text as a prompt's argument.
    const asText = (args) => Object.fromEntries(Object.entries(args).map(([key, value]) => [key, String(value)]));
    await sweep(
      (run) => asText(argumentsFor(name, schema, run)),
      async (args, sent) => {
        const { text } = (await client.getPrompt({ name, arguments: args })).messages[0].content;
        // A prompt quotes the person's own arguments whole.
        return [
          /\{\{[#^/]?\w+\}\}/.test(text) && !sent.includes('{{') && 'an unfilled placeholder',
          sizeFault(text, sent),
        ];
      },
    );
  });
});
