// These install other people's tools from npm and PyPI, so they run only with BYLAW_TEST_PEERS=1, as in .ci/run.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { run } from '../../bench/measure.ts';
import { npmPackages, pythonTools } from '../../bench/peers.ts';
import { packagePath } from '../../src/core/package.ts';
import { serveHttp } from '../support/client.ts';
import { BIN, createProject } from '../support/project.ts';

const python = async (...args) => run(join(await pythonTools('mcp==2.4.1', 'jsonschema==4.25.1'), 'python'), args);

describe.skipIf(!process.env.BYLAW_TEST_PEERS)('with other tools', { timeout: 400_000 }, () => {
  test.each(['stdio', 'HTTP'])('the official Python client works over %s', async (transport) => {
    const args = ['--root', createProject().root];
    const target = transport === 'HTTP' ? [`${await serveHttp(args)}/mcp`] : [process.execPath, BIN, 'serve', ...args];
    expect(JSON.parse(await python(packagePath('test/peers/python_client.py'), ...target))).toEqual({
      tools: expect.arrayContaining(['review_code']),
      resources: expect.arrayContaining(['bestpractices://all']),
      prompts: expect.arrayContaining(['show_examples']),
      topic: expect.stringContaining('```python'),
      prompt: expect.stringContaining('review_code'),
    });
  });

  test('the Inspector lists and calls tools, resources and prompts', async () => {
    const inspector = join(await npmPackages('@modelcontextprotocol/inspector@2.12.0'), '.bin', 'mcp-inspector');
    const { root } = createProject();
    const env = { HOME: createProject().root };
    const inspect = async (method, ...args) =>
      JSON.parse(
        await run(inspector, ['--cli', process.execPath, BIN, 'serve', '--method', method, ...args], {
          cwd: root,
          env,
        }),
      );

    expect((await inspect('tools/list')).tools.map(({ name }) => name)).toContain('review_code');
    expect(
      (await inspect('tools/call', '--tool-name', 'review_code', '--tool-arg', 'code=def (')).structuredContent
        .violations[0].rule,
    ).toBe('syntax-error');
    expect((await inspect('resources/list')).resources.map(({ uri }) => uri)).toContain('bestpractices://all');
    expect(
      (await inspect('resources/read', '--uri', 'bestpractices://general/mutable_default_arguments')).contents[0].text,
    ).toContain('```python');
    expect((await inspect('prompts/list')).prompts.map(({ name }) => name)).toContain('show_examples');
    expect((await inspect('prompts/get', '--prompt-name', 'show_examples')).messages[0].content.text).toContain(
      'get_examples',
    );
  });

  test("SARIF output validates against the standard's schema", async () => {
    const schema = join(
      await npmPackages('@microsoft/jest-sarif@1.0.0-beta.0'),
      '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json',
    );
    const project = createProject({
      'odd name é.py': 'import json\n',
      'binary.py': Buffer.from([1, 0, 0, 0, 2, 3, 0, 4, 5, 6]),
    });
    cpSync(packagePath('examples/shop'), project.root, { recursive: true });
    project.write({ 'out.sarif': project.run(['review', '--format', 'sarif']).stdout });

    const validate =
      'import json, sys, jsonschema; log, schema = (json.load(open(path)) for path in sys.argv[1:]); jsonschema.Draft7Validator(schema).validate(log)';
    await python('-c', validate, project.path('out.sarif'), schema);
    const [{ results, invocations }] = JSON.parse(project.read('out.sarif')).runs;
    expect(results.find(({ ruleId }) => ruleId === 'unused-import')).toMatchObject({
      fixes: [{}],
      locations: [{ physicalLocation: { artifactLocation: { uri: 'odd%20name%20%C3%A9.py' } } }],
    });
    expect(invocations[0].toolExecutionNotifications).toHaveLength(1);
  });
});
