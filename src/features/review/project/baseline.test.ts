import { expect, test } from 'vitest';
import { createProject } from '../../../../test/support/project.ts';
import { reviewProject } from './review-project.ts';

const review = (project, options = {}) => reviewProject(project.workspace, options);
const found = async (project, options) =>
  (await review(project, options)).violations.map(({ file, line, rule }) => `${file}:${line} ${rule}`);

async function baselined(rule, files) {
  const project = createProject({ '.bylaw/rules/r.yaml': `- { id: r, ${rule} }\n`, ...files });
  expect((await review(project, { updateBaseline: true })).baselined).toBeGreaterThan(0);
  project.commit();
  return project;
}

const WEB = { 'web/a.ts': 'export const a = 1;\n', 'web/b.ts': 'export const b = 1;\n' };
const wrapped = (name) => `export {\n  ${name},\n} from '../web/${name}';\n`;
const RING = {
  'a.ts': "import './b';\n",
  'b.ts': "import './a';\nimport './c';\n",
  'c.ts': "import './d';\n",
  'd.ts': '',
};
const PURE = 'in: core, forbid-import: web';
const CALL = 'language: typescript, forbid-pattern: legacy($$$)';

test.each([
  [
    'another import that starts alike is new',
    PURE,
    { ...WEB, 'core/x.ts': wrapped('a') },
    { 'core/x.ts': wrapped('b') },
    ['core/x.ts:1 r'],
  ],
  [
    'the same import, written otherwise, is not',
    PURE,
    { ...WEB, 'core/x.ts': wrapped('a') },
    { 'core/x.ts': 'export * from "../web/a.js"\n' },
    [],
  ],
  [
    'a comma after a dependency changes nothing',
    'forbid-dependency: moment',
    { 'package.json': '{"dependencies": {\n"moment": "2"\n}}' },
    { 'package.json': '{"dependencies": {\n"moment": "2",\n"zod": "4"\n}}' },
    [],
  ],
  ['a new cycle beside an old one is new', 'no-cycles: true', RING, { 'd.ts': "import './b';\n" }, ['b.ts:2 r']],
  ['a comment in an old cycle changes nothing', 'no-cycles: true', RING, { 'b.ts': `// Note\n${RING['b.ts']}` }, []],
  ['nor does a formatter', CALL, { 'a.ts': "legacy('a', 2);\n" }, { 'a.ts': 'legacy(\n  "a", // why\n  2,\n)\n' }, []],
  [
    'another call that starts alike is new',
    CALL,
    { 'a.ts': 'legacy(\n  1,\n);\n' },
    { 'a.ts': 'legacy(\n  2,\n);\n' },
    ['a.ts:1 r'],
  ],
  [
    "a file's first line is not its name",
    'in: "*.ts", file-names: kebab-case',
    { 'aB.ts': '// One\n' },
    { 'aB.ts': '// Two\n' },
    [],
  ],
])('%s', async (_what, rule, before, after, expected) => {
  const project = await baselined(rule, before);
  project.write(after);
  expect(await found(project)).toEqual(expected);
  expect(await found(project, { changed: true })).toEqual(expected);
});

test("entries follow a moved file and a moved target, and do not cover a copy of the file's mistake", async () => {
  const body = Array.from({ length: 9 }, (_, n) => `export const n${n} = ${n};\n`).join('');
  const project = await baselined(PURE, { ...WEB, 'core/old.ts': wrapped('a') + body });
  project.git('mv', 'core/old.ts', 'core/new.ts');
  project.commit();
  project.write({ 'core/copy.ts': wrapped('a') });
  expect([await found(project), await found(project, { changed: true })]).toEqual([
    ['core/copy.ts:1 r'],
    ['core/copy.ts:1 r'],
  ]);
  project.git('mv', 'web/a.ts', 'web/z.ts');
  project.write({ 'core/copy.ts': '', 'core/new.ts': wrapped('a').replace('web/a', 'web/z') + body });
  expect(await found(project)).toEqual([]);
});

test('a stale rule never enters the baseline', async () => {
  const project = createProject({ '.bylaw/rules/r.yaml': '- { id: r, in: gone, forbid-import: web }\n' });
  expect(await found(project, { updateBaseline: true })).toEqual(['.bylaw/rules/r.yaml:1 r']);
  expect(JSON.parse(project.read('.bylaw/baseline.json')).findings).toEqual([]);
});
