import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { createProject } from '../../../test/support/project.ts';
import { Catalog } from '../catalog.ts';
import { catalog } from '../index.ts';
import { defineTool } from '../tool.ts';
import { shorten } from './budget.ts';

const echo = defineTool({
  name: 'echo',
  title: 'Echo',
  description: 'Gives its arguments back.',
  input: {
    count: z.int().optional(),
    flag: z.boolean().optional(),
    items: z.array(z.string()).optional(),
    text: z.string().optional(),
  },
  aliases: { words: 'text' },
  ignored: ['enhancedMode'],
  output: {
    count: z.int().optional(),
    flag: z.boolean().optional(),
    items: z.array(z.string()).optional(),
    text: z.string().optional(),
  },
  run: (args) => ({ ...args, undeclared: true }),
});
const acting = (effect) =>
  defineTool({
    name: effect,
    title: effect,
    description: effect,
    input: {},
    output: { ran: z.boolean() },
    effects: [effect],
    run: () => ({ ran: true }),
  });

function projectWithTools(access = {}, files = {}) {
  const project = createProject(files, access);
  const tools = [echo, acting('write'), acting('execute'), acting('network')];
  project.request.catalog = new Catalog([...catalog.toolsets, { name: 'test', description: '', tools }]);
  return project;
}

describe('arguments', () => {
  const project = projectWithTools();

  test('sent as JSON text are read as what they spell, but text stays text', async () => {
    expect(await project.call('echo', { count: '3', flag: 'false', items: '["a"]', text: '42' })).toEqual({
      count: 3,
      flag: false,
      items: ['a'],
      text: '42',
    });
  });

  test('that are a choice may have another letter case', async () => {
    expect((await project.call('review_code', { code: 'x = 1', context: 'FastAPI' })).context).toBe('fastapi');
  });

  test('that are null count as absent, and old ones are accepted', async () => {
    expect(await project.call('echo', { count: null, words: 'hi', enhancedMode: true })).toEqual({
      text: 'hi',
      ignoredArguments: ['enhancedMode'],
    });
  });

  test('that are unknown get the nearest and the valid ones', async () => {
    expect((await project.fail('echo', { cuont: 1 })).suggestions).toEqual([
      'Did you mean "count"?',
      'echo takes count, flag, items, text.',
    ]);
    expect((await project.fail('echo', JSON.parse('{"__proto__": 1}'))).type).toBe('invalid_argument');
  });

  test('of the wrong type are named with the type expected', async () => {
    expect((await project.fail('echo', { count: 'many' })).message).toContain(
      'count: expected number, received string',
    );
    expect((await project.fail('read_file')).message).toContain('path: expected string, but it is missing');
    expect((await project.fail('echo', [1])).message).toContain('JSON object');
  });

  test('given twice must agree', async () => {
    expect((await project.fail('echo', { text: 'a', words: 'b' })).message).toContain('twice');
  });

  test('can choose another project, but only inside the root', async () => {
    const nested = createProject({ 'api/note.txt': 'inner' });
    expect((await nested.call('read_file', { projectPath: 'api', path: 'note.txt' })).content).toBe('inner');
    expect((await nested.fail('read_file', { projectPath: '..', path: 'note.txt' })).type).toBe('permission_denied');
  });
});

describe('permissions', () => {
  test.each([
    ['execute', {}, '--allow-exec'],
    ['network', {}, '--allow-network'],
    ['write', { readOnly: true }, '--read-only'],
    ['execute', { readOnly: true, allowExec: true }, '--read-only'],
  ])('%s with %o is refused, and the error names %s', async (tool, access, flag) => {
    const project = projectWithTools(access);
    expect((await project.fail(tool)).message).toContain(flag);
    expect((await project.fail('use_write_tool', { name: tool })).message).toContain(flag);
  });

  test('use_tool refuses what would write or execute, however it is reached', async () => {
    const project = projectWithTools({ allowExec: true });
    for (const args of [
      { name: 'write' },
      { name: 'execute' },
      { name: 'use_write_tool', arguments: { name: 'write' } },
    ]) {
      expect((await project.fail('use_tool', args)).suggestions).toEqual(['Call it through use_write_tool.']);
    }
    expect(await project.call('use_write_tool', { name: 'execute' })).toEqual({ ran: true });
  });

  test('are judged for each call', async () => {
    expect(await createProject().call('use_tool', { name: 'apply_fixes', arguments: { dryRun: true } })).toMatchObject({
      written: false,
    });
  });
});

describe('size', () => {
  test('pages join up to the whole list, each within the budget', async () => {
    const names = Array.from({ length: 700 }, (_, index) => `${String(index).padStart(3, '0')}-${'n'.repeat(90)}`);
    const project = createProject(Object.fromEntries(names.map((name) => [name, ''])));
    const pages = [];
    do pages.push(await project.call('read_directory', { cursor: pages.at(-1)?.nextCursor }));
    while (pages.at(-1).nextCursor);

    expect(pages.length).toBeGreaterThan(2);
    expect(pages.flatMap(({ tree }) => tree)).toEqual(names);
    expect(pages.filter((page) => page.total !== 700 || JSON.stringify(page).length >= 30_000)).toEqual([]);
    expect((await project.call('read_directory', { limit: 2 })).tree).toHaveLength(2);
    expect((await project.fail('read_directory', { cursor: 'made-up' })).type).toBe('invalid_argument');
  });

  test('what is left out of a long result can be fetched, to the last character', async () => {
    const project = projectWithTools();
    const sent = { text: '"😀\n'.repeat(20_000), items: Array.from({ length: 9000 }, (_, index) => `item ${index}`) };
    const result = await project.call('echo', sent);
    expect(JSON.stringify(result).length).toBeLessThan(30_000);
    expect(result.omitted.map(({ field }) => field).sort()).toEqual(['items', 'text']);

    for (const [section, field] of [
      ['text', 'content'],
      ['items', 'items'],
    ]) {
      let page = {};
      do {
        page = await project.call('expand_memory', {
          expandableId: result.expandableId,
          section,
          cursor: page.nextCursor,
        });
        result[section] = result[section].concat(page[field]);
      } while (page.nextCursor);
      expect(result[section]).toEqual(sent[section]);
    }
    expect((await project.fail('expand_analysis_section', { expandableId: '../../x' })).type).toBe('not_found');
  });

  test('a result of any shape fits, and says so when it was cut', () => {
    const bulky = fc.oneof(
      fc.nat(9000).map((length) => 'é"'.repeat(length)),
      fc.tuple(fc.nat(900), fc.jsonValue({ maxDepth: 2 })).map(([length, value]) => Array(length).fill(value)),
      fc.nat(900).map((length) => Object.fromEntries(Array.from({ length }, (_, index) => [`key${index}`, 'value']))),
    );
    fc.assert(
      fc.property(
        fc.record({ a: bulky, b: fc.record({ c: bulky, d: fc.array(bulky, { maxLength: 3 }) }) }),
        (result) => {
          const { kept, omitted } = shorten(result, 5000);
          expect(JSON.stringify(kept).length).toBeLessThanOrEqual(5500);
          expect(omitted.length > 0).toBe(JSON.stringify(kept) !== JSON.stringify(result));
        },
      ),
    );
  });
});

describe('find_tools', () => {
  test.each([
    ['show the tree of files', 'read_directory', 'use_tool'],
    ['vote', 'vote_practice', 'use_write_tool'],
    ['list_roots', 'list_roots', 'use_tool'],
  ])('finds "%s"', async (query, name, runWith) => {
    expect((await createProject().call('find_tools', { query })).tools[0]).toMatchObject({
      name,
      runWith,
      inputSchema: { type: 'object' },
    });
  });

  test('lists every name that can run when nothing matches', async () => {
    const { tools, toolsets } = await createProject({}, { readOnly: true }).call('find_tools', { query: 'zzzzqq' });
    expect(tools).toEqual([]);
    expect(toolsets.workbench).toContain('read_file');
    expect(toolsets.workbench).not.toContain('write_file');
  });
});

test('bylaw call and bylaw read print JSON, and exit with 2 on an error', () => {
  const project = createProject({ 'a.txt': 'hello' });
  expect(JSON.parse(project.run(['call', 'read_file', '-'], { input: '{"path": "a.txt"}' }).stdout).content).toBe(
    'hello',
  );
  expect(JSON.parse(project.run(['read', 'bestpractices://all']).stdout).text).toMatch(/^# Best practices/);
  for (const args of [
    ['call', 'read_fil'],
    ['call', 'read_file', '{oops'],
    ['read', 'nothing://here'],
    ['call', 'write_file', '{"path":"b","contents":""}', '--read-only'],
  ]) {
    const { status, stdout } = project.run(args);
    expect([status, JSON.parse(stdout).error.suggestions.length > 0]).toEqual([2, true]);
  }
});
