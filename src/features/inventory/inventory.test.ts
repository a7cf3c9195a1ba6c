import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { loadManifests } from './dependencies.ts';
import { technologiesInUse } from './in-use.ts';
import { findMentions } from './mentions.ts';
import { allTechnologies, technologyNamed } from './technologies.ts';
import { isWithinRange } from './versions.ts';

const MANIFESTS = [
  [
    'web/package.json',
    [
      '{"engines": {"node": ">=20"},',
      '"dependencies": {',
      '"@a/b": "^1",',
      '"old": "npm:moment@2"},',
      '"devDependencies": {"c": "*"}}',
    ],
    ['1 node >=20 runtime', '3 @a/b ^1 main', '4 moment 2 main', '5 c * dev'],
  ],
  [
    'pyproject.toml',
    [
      '[project]',
      'requires-python = ">=3.11"',
      'dependencies = [',
      '  # "old",',
      '  "Fast_API[all] >=0.1, <1 ; os_name == \'nt\'",',
      ']',
      '[dependency-groups]',
      'test = [{include-group = "x"},',
      '"pytest"]',
    ],
    ['2 python >=3.11 runtime', '5 Fast_API >=0.1, <1 main', '9 pytest  test'],
  ],
  [
    'pyproject.toml',
    [
      '[tool.poetry.dependencies]',
      'python = "^3.10"',
      'a = { version = "^2", extras = ["x"] }',
      '[tool.poetry.group.dev.dependencies.b]',
      'version = "1.0"',
    ],
    ['2 python ^3.10 runtime', '3 a ^2 main', '4 b 1.0 dev'],
  ],
  [
    'requirements-dev.txt',
    [
      '-r base.txt',
      'a==1.0 \\',
      '  --hash=sha256:00',
      '# b',
      'c  # why',
      '-e git+https://example.com/d.git#egg=d',
      './local',
    ],
    ['2 a ==1.0 dev', '5 c  dev', '6 d git+https://example.com/d.git#egg=d dev'],
  ],
  [
    'go.mod',
    [
      'module x',
      'go 1.22',
      'require a.io/a v1.0.0',
      'require (',
      '\tb.io/b/v2 v2.1.0 // indirect',
      ')',
      'exclude (',
      'c.io/c v1.0.0',
      ')',
    ],
    ['2 go 1.22 runtime', '3 a.io/a v1.0.0 main', '5 b.io/b/v2 v2.1.0 indirect'],
  ],
  [
    'Cargo.toml',
    [
      '[dependencies]',
      'serde = "1"',
      'db = { package = "diesel", version = "2" }',
      "[target.'cfg(unix)'.dev-dependencies]",
      'nix.workspace = true',
    ],
    ['2 serde 1 main', '3 diesel 2 main', '5 nix workspace: dev'],
  ],
  [
    'pom.xml',
    [
      '<project><properties><java.version>1.8</java.version><v>2.0</v></properties>',
      '<dependency><exclusions><exclusion><groupId>x</groupId><artifactId>y</artifactId></exclusion></exclusions>',
      // biome-ignore lint/suspicious/noTemplateCurlyInString: it is Maven's placeholder
      '<groupId>g</groupId><artifactId>a</artifactId><version>${v}</version></dependency>',
      '<!-- <dependency><artifactId>old</artifactId></dependency> --></project>',
    ],
    ['1 java 8 runtime', '3 g:a 2.0 main'],
  ],
  [
    'build.gradle.kts',
    [
      'val v = "3.1"',
      'implementation("g:a:$v")',
      '// api("g:old:1")',
      "testImplementation group: 'j', name: 'u', version: '4'",
      'JavaLanguageVersion.of(21)',
    ],
    ['2 g:a 3.1 main', '4 j:u 4 dev', '5 java 21 runtime'],
  ],
  [
    'gradle/libs.versions.toml',
    ['[versions]', 'v = "2"', '[libraries]', 'a = { module = "g:a", version.ref = "v" }'],
    ['4 g:a 2 main'],
  ],
  [
    '.tool-versions',
    ['nodejs 20.1.0', 'java temurin-21', 'terraform 1'],
    ['1 node 20.1.0 runtime', '2 java 21 runtime'],
  ],
];

test.each(MANIFESTS)('reads %s with its lines, however it is saved', async (path, lines, expected) => {
  for (const text of [lines.join('\n'), `\ufeff${lines.join('\r\n')}\r\n`]) {
    const { dependencies, runtimes, skipped } = await loadManifests(createProject({ [path]: text }));
    const entries = [...runtimes, ...dependencies].sort((a, b) => a.line - b.line);
    expect(skipped).toEqual([]);
    expect(entries.map(({ line, name, version, group }) => `${line} ${name} ${version} ${group}`)).toEqual(expected);
  }
});

test("takes a version from pnpm's catalog", async () => {
  const project = createProject({
    'pnpm-workspace.yaml': 'catalog: {a: ^1}\ncatalogs: {next: {b: ^2}}',
    'app/package.json': '{"dependencies": {"a": "catalog:", "b": "catalog:next", "c": "catalog:"}}',
  });
  expect((await loadManifests(project)).dependencies.map(({ version }) => version)).toEqual(['^1', '^2', 'catalog:']);
});

test('a broken manifest is skipped with its line, and hides no other', async () => {
  const project = createProject({
    'pyproject.toml': '[project]\nname = \n',
    'Cargo.toml': `a = ${'['.repeat(20_000)}${']'.repeat(20_000)}`,
    'requirements.txt': 'a',
  });
  const { dependencies, skipped } = await loadManifests(project);
  expect(dependencies).toHaveLength(1);
  expect(skipped.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('nesting'),
    expect.stringContaining('pyproject.toml:2'),
  ]);
});

test.each([
  ['npm', '^18.2.0', '>=18 <19', true],
  ['npm', '^18.2.0', '^18', true],
  ['npm', '^17 || ^18', '>=18', false],
  ['npm', '~4.1.2', '4.x', true],
  ['npm', '1.0.0-beta.1', '>=1', true],
  ['npm', 'latest', '>=1', false],
  ['npm', 'workspace:*', '>=1', undefined],
  ['pypi', '>=2.5,<3', '>=2', true],
  ['pypi', '>=2.5,<3', '^2', true],
  ['pypi', '>=2.5,<3', '2', true],
  ['pypi', '>=1.10', '>=2', false],
  ['pypi', '>=1.10', '<2', false],
  ['pypi', '~=2.5', '>=2,<3', true],
  ['pypi', '~=2.5.1', '==2.5.*', true],
  ['pypi', '==2.0', '>2.0', false],
  ['pypi', '==2.0', '<=2.0', true],
  ['pypi', '==2.0.1rc1', '>=2', true],
  ['pypi', '==2.1', '>=2,!=2.1', false],
  ['pypi', '', '>=2', false],
  ['cargo', '1.2', '>=1 <2', true],
  ['go', 'v1.9.1', '>=1.10', false],
  ['maven', '5.3.1.RELEASE', '>=5.3', true],
  ['maven', '[1.0,2.0)', '^1', true],
  ['maven', '', '>=1', undefined],
])('%s: %s within %s is %s', (ecosystem, version, required, expected) => {
  expect(isWithinRange({ ecosystem, version, group: 'main' }, required)).toBe(expected);
});

test.each([
  ['>=3.11', '3.11', true],
  ['>=3.9', '>=3.10', false],
  ['3.12', '>=3.12.2', true],
  ['^18 || ^20', '>=20', false],
])('a runtime of %s meets %s: %s', (version, required, expected) => {
  expect(isWithinRange({ ecosystem: 'pypi', version, group: 'runtime' }, required)).toBe(expected);
});

test('each of at least 200 technologies is found by its name and by each alias', () => {
  expect(allTechnologies().length).toBeGreaterThanOrEqual(200);
  for (const technology of allTechnologies()) {
    for (const name of [technology.name, ...technology.aliases]) {
      expect(findMentions(`We use ${name}.`).map((mention) => mention.technology.name)).toEqual([technology.name]);
    }
  }
  expect(technologyNamed('sklearn')).toMatchObject({
    packages: { pypi: ['scikit-learn'] },
    imports: { pypi: ['sklearn'] },
  });
});

test('an everyday word is a technology only when it is written as a name', () => {
  const prose = 'Go with postgres. We express requests in a moment, in Go, with `requests` and React Native.';
  expect(findMentions(prose).map(({ technology }) => technology.name)).toEqual([
    'PostgreSQL',
    'Go',
    'Requests',
    'React Native',
  ]);
});

test('technologies in use come with evidence, and only with their own version', async () => {
  const project = createProject({
    'requirements.txt': 'FastAPI==0.110\npsycopg2_binary==2.9\n',
    'compose.yaml': 'services:\n  db:\n    image: postgres:16-alpine\n',
  });
  const { technologies } = await technologiesInUse(project);
  expect(
    technologies.map(({ technology, version, evidence }) => [
      technology.name,
      version,
      ...evidence.map(({ file, line }) => `${file}:${line}`),
    ]),
  ).toEqual([
    ['PostgreSQL', '16', 'requirements.txt:2', 'compose.yaml:3'],
    ['FastAPI', '==0.110', 'requirements.txt:1'],
    ['Docker Compose', undefined, 'compose.yaml:1'],
  ]);
});

test.each([
  ['We use httpx instead of requests.', true],
  ['Use httpx, not requests, for all calls.', true],
  ['We replace requests with httpx.', true],
  ['We use requests rather than httpx.', true],
  ['We send requests with httpx.', false],
  ['We prefer httpx over requests made by hand.', false],
  ['We use Kafka instead of requests.', false],
])('an everyday word that is set against a rival is a name: %s', (prose, isName) => {
  expect(findMentions(prose).some(({ technology }) => technology.name === 'Requests')).toBe(isName);
});
