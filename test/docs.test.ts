import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withSubcommands } from '../src/cli/help.ts';
import { createProgram } from '../src/cli/main.ts';
import { packagePath, readDataTable } from '../src/core/package.ts';
import { loadRules } from '../src/features/rules/load.ts';
import { blocksOf, inlineTokensOf, PAGES, readPage, tokensOf } from './support/manual.ts';
import { createProject, formatFixture, withBylawOnPath } from './support/project.ts';
import { has } from './support/toolchain.ts';

const { scripts } = JSON.parse(readPage('package.json'));

const WALK_THROUGH = 'docs/walk-through.md';

/** These never end, or need a service of the reader's, so their arguments are only parsed. */
const ONLY_PARSED =
  /--http|model pull|bylaw lsp|--allow-network|bylaw ui(?!.*--export)|^(python|curl|docker) |^\w+=\S+ .*bylaw /;

/** The example shop, with whatever else the examples take for granted. */
function exampleProject() {
  const project = createProject({
    'main.c': 'int main(void) {\n  int items[2] = {0}, i = 1;\n  return items[i];\n}\n',
    '.bylaw/memory.jsonl': formatFixture('memory-v1.jsonl'),
    '.importlinter':
      '[importlinter]\nroot_package = shop\n[importlinter:contract:a]\nname = Tiers\ntype = layers\nlayers =\n  shop.api\n  shop.domain\n',
  });
  for (const example of ['knowledge-base', 'shop'])
    cpSync(packagePath('examples', example), project.root, { recursive: true });
  project.commit();
  project.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
  return project;
}

function commandsOf(page) {
  return blocksOf(readPage(page), 'sh', 'bash', '')
    .flatMap((block) => block.replaceAll('\\\n', ' ').split('\n'))
    .flatMap((line) => line.split(' && '))
    .map((line) => line.trim());
}

/** Checks a line's arguments as Bylaw would, without running the command. */
async function parseOnly(line) {
  const words = /bylaw (.*)/
    .exec(line)[1]
    .replace(/\s+[#>|&].*/, '')
    .match(/'[^']*'|"[^"]*"|\S+/g);
  const program = createProgram(() => {});
  for (const command of withSubcommands(program).filter(({ commands }) => commands.length === 0))
    command.action(() => {});
  await program.parseAsync(
    words.map((word) => word.replace(/^(['"])(.*)\1$/, '$2')),
    { from: 'user' },
  );
}

async function expectToWork(lines) {
  const project = exampleProject();
  const home = createProject({ 'memory.jsonl': formatFixture('memory-v1.jsonl') });
  const env = { ...process.env, ...withBylawOnPath(), HOME: home.root };
  for (const line of lines) {
    if (ONLY_PARSED.test(line) || (line.includes('--allow-exec') && !has.gdb)) {
      await parseOnly(line);
      continue;
    }
    // The reader answers the question that init asks.
    const typed = line.replace(/^bylaw init(?! --)/, 'bylaw init --yes');
    const cwd = line.startsWith('node dist/') ? packagePath() : project.root;
    const { status, stdout, stderr } = spawnSync('sh', ['-c', typed], { cwd, env, input: '', encoding: 'utf8' });
    // The shop has mistakes, so a review may fail. Nothing else may.
    expect(/bylaw(\.js)? review/.test(line) ? [0, 1] : [0], `${line}\n${stderr}${stdout}`).toContain(status);
    if (line.includes('exits with 1')) expect(status, line).toBe(1);
  }
}

describe.skipIf(process.platform === 'win32')('the commands work', () => {
  const shown = PAGES.filter((page) => page !== WALK_THROUGH).map((page) => [
    page,
    commandsOf(page).filter((line) => /(^|[ /])bylaw(\.js)? [a-z-]/.test(line)),
  ]);
  test.each(shown.filter(([, lines]) => lines.length > 0))('in %s', (_page, lines) => expectToWork(lines));

  test('in the walk-through, with the exit codes and the output that it shows', () => {
    const { root } = createProject();
    const author = { GIT_AUTHOR_NAME: 'Test', GIT_COMMITTER_NAME: 'Test', EMAIL: 'test@example.com' };
    const env = { ...process.env, ...withBylawOnPath(), ...author, HOME: createProject().root };
    const blocks = tokensOf(readPage(WALK_THROUGH)).filter(({ type }) => type === 'fence');
    expect(blocks.filter(({ info }) => info === 'text')).toHaveLength(3);
    let output = '';
    for (const [index, { info, content }] of blocks.entries()) {
      if (info === 'text') {
        expect(output).toContain(content);
        continue;
      }
      // The first block makes the folder, and enters it.
      const cwd = index === 0 ? root : `${root}/demo`;
      const { status, stdout, stderr } = spawnSync('sh', ['-ec', content], { cwd, env, input: '', encoding: 'utf8' });
      output = stdout + stderr;
      expect(status, content + output).toBe(Number(/exits with (\d)/.exec(content)?.[1] ?? 0));
    }
  });

  test('in the help', () =>
    expectToWork([...new Set(Object.values(readDataTable('help.yaml').examples).flatMap(Object.keys))]));
});

describe.each(PAGES)('%s', (page) => {
  const text = readPage(page);
  const inline = inlineTokensOf(text);

  test('names only commands, options and scripts that exist', () => {
    const program = createProgram(() => {});
    for (const { content } of inline.filter(
      ({ type, content }) => type === 'code_inline' && /^bylaw [a-z]/.test(content),
    )) {
      const [, name, ...words] = content.split(' ');
      const command = program.commands.find((each) => each.name() === name);
      expect(command, content).toBeDefined();
      const flags = [program, ...withSubcommands(command)].flatMap(({ options }) => options.map(({ long }) => long));
      expect([...flags, '--help'], content).toEqual(
        expect.arrayContaining(words.filter((word) => word.startsWith('--'))),
      );
      if (command.commands.length > 0 && /^[a-z]+$/.test(words[0] ?? ''))
        expect(
          command.commands.map((each) => each.name()),
          content,
        ).toContain(words[0]);
    }
    for (const [, script] of text.matchAll(/npm run ([a-z][\w:-]*)/g)) expect(scripts).toHaveProperty(script);
    expect(text).not.toContain('npx bylaw');
  });

  test('links only to files and headings that exist', () => {
    const targets = inline.map((token) => token.attrGet('href') ?? token.attrGet('src'));
    for (const target of targets.filter((each) => each && !/^\w+:/.test(each))) {
      const [path, anchor] = decodeURI(target).split('#');
      const file = path ? posix.join(posix.dirname(page), path) : page;
      expect(existsSync(packagePath(file)), target).toBe(true);
      if (!anchor) continue;
      const headings = tokensOf(readFileSync(packagePath(file), 'utf8'))
        .filter((_token, index, tokens) => tokens[index - 1]?.type === 'heading_open')
        .map(({ content }) =>
          content
            .toLowerCase()
            .replace(/[^\w -]/g, '')
            .replaceAll(' ', '-'),
        );
      expect(headings, target).toContain(anchor);
    }
  });
});

test('every rule that a page shows is valid', async () => {
  const rules = PAGES.flatMap((page) => [readPage(page), ...blocksOf(readPage(page), 'markdown')])
    .flatMap((text) => blocksOf(text, 'bylaw', 'yaml'))
    .filter((block) => block.startsWith('- id:') && !/^ {2}(task|prompt):/m.test(block));
  expect(rules.length).toBeGreaterThan(5);
  for (const block of rules) {
    const { problems } = await loadRules(createProject({ '.bylaw/rules/shown.yaml': block }).workspace);
    expect(problems, block).toEqual([]);
  }
});

test("the README's instructions give the output that it shows", () => {
  const readme = readPage('README.md');
  const project = createProject({ 'AGENTS.md': blocksOf(readme, 'markdown')[0] });
  cpSync(packagePath('examples', 'shop', 'shop'), project.path('shop'), { recursive: true });
  const [first, finding] = blocksOf(readme, 'text');
  expect(project.run(['init', '--yes', '--client', 'none']).stdout).toContain(first);
  expect(project.run(['review']).status).toBe(0);
  project.write({ 'shop/domain/tax.py': 'from shop.storage.tables import Product\n' });
  expect(project.run(['review'])).toMatchObject({ status: 1, stdout: expect.stringContaining(finding) });
});
