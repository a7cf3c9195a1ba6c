import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { connect } from '../../../test/support/client.ts';
import { CART, serveModel } from '../../../test/support/model.ts';
import { createProject, formatFixture } from '../../../test/support/project.ts';
import { packagePath } from '../../core/package.ts';
import { openMemory } from '../../features/memory/open.ts';

const sample = (name) => readFileSync(packagePath('test', 'fixtures', 'experts', name), 'utf8');
const [TANGLED, REFACTORED] = [sample('tangled.py'), sample('refactored.py')];
const MEMORY = '.bylaw/memory.jsonl';

describe('with no model', () => {
  const project = createProject({ 'orders.py': TANGLED }, { readOnly: true });

  test.each(['ask_martin', 'ask_bob'])('%s rates a tangled class far below its refactored twin', async (tool) => {
    const tangled = await project.call(tool, { code: TANGLED });
    expect(tangled).toMatchObject({ rating: 1, source: 'static', language: 'python' });
    expect(tangled.notice).toMatch(/Ollama is not reachable at http:\/\/127.0.0.1.*ollama serve/);
    expect(await project.call(tool, { code: REFACTORED })).toMatchObject({ rating: 5, suggestions: [] });
  });

  test('the experts differ in what they find and in what they advise', async () => {
    const [martin, bob] = await Promise.all(
      ['ask_martin', 'ask_bob'].map((tool) => project.call(tool, { code: TANGLED, limit: 50 })),
    );
    const smellsOf = ({ findings }) => findings.map(({ smell }) => smell);
    expect(smellsOf(martin)).toEqual(expect.arrayContaining(['Data Clumps', 'Feature Envy', 'Repeated Switches']));
    expect(smellsOf(bob)).toEqual(expect.arrayContaining(['Single Responsibility Principle', 'Open-Closed Principle']));
    expect(martin.suggestions.filter((suggestion) => bob.suggestions.includes(suggestion))).toEqual([]);
  });

  test("Fowler's steps name what goes into the lines to extract, and what comes out", async () => {
    const sums = Array.from({ length: 24 }, (_, at) => `    total += rate * order.part${at}`);
    const notes = Array.from({ length: 22 }, (_, at) => `    log.note${at}(total, order, user, rate, log)`);
    const code = ['def bill(order, rate, user, log):', '    total = 0', ...sums, ...notes].join('\n');
    const { findings } = await project.call('ask_martin', { code });
    expect(findings.find(({ rule }) => rule === 'long-function').steps).toEqual([
      expect.stringMatching(/^Copy lines 2-26 /),
      'It takes `order` and `rate`.',
      expect.stringContaining('return `total`'),
      expect.stringContaining('Replace lines 2-26'),
    ]);
  });

  test('Bob judges responsibilities and dependencies, which Fowler leaves alone', async () => {
    const shop = createProject({
      'orders.py':
        'import billing\nclass Orders:\n    def __init__(self):\n        self.mail = MailClient()\n' +
        '    def place(self, url):\n        db.execute(requests.get(url))\n' +
        'class Frozen(Orders):\n    def place(self, url):\n        raise NotImplementedError\n',
      'billing.py': 'import orders\n',
      'money.py': 'import report\n',
      'report.py': 'import a, b, c, d\n',
      ...Object.fromEntries([...'abcd'].map((name) => [`${name}.py`, ''])),
      ...Object.fromEntries([...'vwxyz'].map((name) => [`${name}.py`, 'import money\n'])),
    });
    const found = async (tool, filePath) =>
      (await shop.call(tool, { filePath, storeInGraph: false })).findings.map(({ rule, line }) => `${rule}:${line}`);
    expect(await found('ask_bob', 'orders.py')).toEqual([
      'import-cycle:1',
      'mixed-concerns:2',
      'hardwired-dependency:4',
      'refused-bequest:8',
    ]);
    expect(await found('ask_bob', 'money.py')).toEqual(['unstable-dependency:1']);
    expect([await found('ask_bob', 'report.py'), await found('ask_martin', 'orders.py')]).toEqual([[], []]);
  });

  test('a BOM, CRLF and a fence change nothing but the line', async () => {
    const plain = await project.call('ask_martin', { code: CART });
    const saved = await project.call('ask_martin', { code: `\ufeff${CART.replaceAll('\n', '\r\n')}` });
    const fenced = await project.call('ask_martin', { code: `\`\`\`js\n${CART}\`\`\`` });
    expect(saved).toEqual(plain);
    expect([plain, fenced].map(({ findings }) => findings[0].line)).toEqual([12, 13]);
  });

  test.each([
    [{ code: 'fn main() {}', language: 'rust' }, 'not rust'],
    [{ code: 'Please have a look at this, thanks!' }, 'does not parse'],
  ])('what cannot be measured gets no invented rating', async (args, cause) => {
    expect((await project.fail('ask_bob', args)).message).toContain(cause);
  });

  test('bylaw ask prints the review, and exits with 2 for an unknown expert', () => {
    const { status, stdout } = project.run(['ask', 'martin', 'orders.py', '--no-store']);
    expect([status, stdout.split('\n')[0]]).toEqual([0, 'orders.py: 1/5 (measured)']);
    expect(existsSync(project.path(MEMORY))).toBe(false);
    expect(project.run(['ask', 'marten', 'orders.py'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"martin"'),
    });
  });
});

describe("a team's expert", () => {
  const code = 'void on_tick(void) {\n  if (armed)\n    while (busy) poll();\n}';

  test('is listed, weighs its own measures and briefs the model', async () => {
    const project = createProject({
      '.bylaw/experts/Firmware.md': `\ufeff${formatFixture('expert-v1.md').replaceAll('\n', '\r\n')}`,
    });
    const { experts } = await project.call('list_experts');
    expect(experts.map(({ name }) => name)).toEqual(['bob', 'martin', 'firmware']);
    expect(experts[2].measures.map(({ rule }) => rule)).toEqual(['deep-nesting', 'magic-number']);
    const { chats } = await serveModel([{ review: 'It waits.', suggestions: [], rating: 2 }]);
    const { findings } = await project.call('ask_expert', { expert: 'firmware', code });
    expect(findings).toMatchObject([{ smell: 'Keep handlers flat', recommendation: 'Move line 3 to the main loop.' }]);
    expect(chats[0].messages[0].content).toContain('sets a flag and returns');
  });

  test.each([
    ['---\nhost: elsewhere\n---\n', ':2: the document: unknown key "host"'],
    ['---\nmeasures:\n  deep-nestng:\n---\n', ':3: measures: unknown key "deep-nestng"'],
    ['---\nversion: 2\n---\n', 'newer than this Bylaw'],
    ['word '.repeat(1000), 'over 4000 characters'],
  ])('that is broken says where, and hides no other', async (text, problem) => {
    const project = createProject({ '.bylaw/experts/odd.md': text });
    expect((await project.fail('ask_expert', { expert: 'odd', code })).message).toContain(problem);
    expect(await project.call('list_experts')).toMatchObject({
      total: 2,
      warnings: [expect.stringContaining(problem)],
    });
  });
});

describe('remembering', () => {
  test('a real client finds the review, and the graph holds none of the code', async () => {
    const quote = 'return this.calculateTotal() * 1.0825;';
    await serveModel([
      { review: `The line ${quote} hides a tax.\n\`\`\`js\nthis.items.push(item)\n\`\`\``, rating: 3 },
    ]);
    const project = createProject();
    const client = await connect(['--root', project.root]);
    await client.listTools();
    const call = async (name, args) => (await client.callTool({ name, arguments: args })).structuredContent;
    const { storedAs, review } = await call('ask_bob', { code: CART, filePath: 'src/cart.js' });
    expect(review).toContain(quote);
    const { entities, relations } = await call('search_nodes', { query: 'calculateTotal' });
    expect(entities).toContainEqual(expect.objectContaining({ name: storedAs, entityType: 'CodeReview' }));
    expect(relations).toContainEqual({
      from: storedAs,
      to: expect.stringMatching(/^src\/cart.js@/),
      relationType: 'reviews',
    });
    expect(project.read(MEMORY)).toContain('"authored"');
    expect(project.read(MEMORY)).not.toMatch(/this\.(items|calculateTotal)/);
  });

  test('the same review adds nothing, and a new one takes its place', async () => {
    const project = createProject();
    const { storedAs } = await project.call('ask_bob', { code: CART });
    const stored = project.read(MEMORY);
    await project.call('ask_bob', { code: CART });
    expect(project.read(MEMORY)).toBe(stored);
    await serveModel([{ review: 'Too rigid.', rating: 2 }]);
    await project.call('ask_bob', { code: CART });
    const { observations } = (await openMemory(project.workspace).read()).entity(storedAs);
    expect(observations.filter((text) => text.startsWith('Rating'))).toEqual(['Rating: 2/5']);
  });

  test.each([
    [{}, 'ask_bob', { code: CART, storeInGraph: false }],
    [{ readOnly: true }, 'ask_bob', { code: CART }],
    [{}, 'use_tool', { name: 'ask_bob', arguments: { code: CART } }],
  ])('nothing is stored unless it may be', async (access, tool, args) => {
    const project = createProject({}, access);
    expect(await project.call(tool, args)).toMatchObject({ source: 'static' });
    expect(existsSync(project.path('.bylaw'))).toBe(false);
  });

  test('a graph that cannot be written costs only a warning', async () => {
    const result = await createProject({ [`${MEMORY}/file`]: '' }).call('ask_bob', { code: CART });
    expect(result).toMatchObject({ source: 'static', warnings: [expect.stringContaining('not stored')] });
  });
});
