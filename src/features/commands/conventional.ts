import { posix } from 'node:path';
import { Lines } from '../../core/syntax/lines.ts';
import { liesIn, type Package } from '../inventory/packages.ts';
import { type Command, commandTable, PURPOSES } from './command.ts';
import { nxCommand } from './declared.ts';
import { toolsOfWords } from './follow.ts';
import { pythonLauncher, type Survey } from './survey.ts';

type Implied = Omit<Command, 'tools'>;

/** The first place, in these files of a folder, that a pattern matches. */
function mention(survey: Survey, folder: string, names: readonly string[], pattern: RegExp): string | undefined {
  for (const name of names) {
    const text = survey.text(folder, name);
    const at = text.search(pattern);
    if (at >= 0) return `${posix.join(folder, name)}:${new Lines(text).position(at).line}`;
  }
  return undefined;
}

const PYTHON_SETTINGS = [
  ...['pytest.ini', 'pyproject.toml', 'setup.cfg', 'tox.ini', 'setup.py', 'Pipfile', 'conftest.py'],
  ...['requirements.txt', 'requirements-dev.txt', 'requirements-test.txt', 'tests/conftest.py'],
];

function pythonCommands(survey: Survey, { folder: cwd, tests }: Package): Implied[] {
  const launcher = pythonLauncher(survey, cwd);
  const tool = (...words: string[]): string[] => [...(launcher.length > 0 ? launcher : ['python3', '-m']), ...words];
  const where = (pattern: RegExp): string | undefined => mention(survey, cwd, PYTHON_SETTINGS, pattern);
  const pytest = where(/\[(tool[.:])?pytest/) ?? where(/\bpytest\b/);
  const manager = survey.nearest(posix.dirname(tests[0] ?? cwd), 'manage.py');
  const django =
    !pytest && manager && liesIn(cwd, manager) && mention(survey, '.', [manager], /DJANGO_SETTINGS_MODULE/);
  const manage = [...launcher, launcher.length > 0 ? 'python' : 'python3', 'manage.py', 'test'];
  const ruff = where(/^\[tool\.ruff/m);
  const found: [Command['purpose'], string[], string | undefined][] = [
    ['test', tool('pytest'), tests[0] && (pytest ?? `${tests[0]}:1`)],
    ['lint', tool('ruff', 'check', '.'), ruff],
    ['format', tool('ruff', 'format', '.'), ruff],
    ['typecheck', tool('mypy', '.'), where(/^\[(tool\.)?mypy/m)],
    ['typecheck', tool('pyright'), where(/^\[tool\.pyright/m)],
  ];
  return [
    ...(django && tests[0]
      ? [{ purpose: 'test' as const, command: manage, cwd: posix.dirname(manager), evidence: django }]
      : []),
    ...found.flatMap(([purpose, command, evidence]) => (evidence ? { purpose, command, cwd, evidence } : [])),
  ];
}

function cmakeCommands(survey: Survey, { folder: cwd }: Package): Implied[] {
  const lists = ['CMakeLists.txt', 'test/CMakeLists.txt', 'tests/CMakeLists.txt'];
  const project = mention(survey, cwd, lists.slice(0, 1), /^\s*project\s*\(/im);
  if (!project) return [];
  const isTaken = survey.folders.has(posix.join(cwd, 'build')) && !survey.text(cwd, 'build/CMakeCache.txt');
  const hasOwnOutput = [...survey.files].some((path) => path.startsWith(`${posix.join(cwd, 'build/sanitize')}/`));
  const out = isTaken && !hasOwnOutput ? 'cmake-build' : 'build';
  const switches = survey
    .text(cwd, 'CMakeLists.txt')
    .matchAll(/^\s*option\s*\(\s*(\w*TEST(?:S|ING)?)\s+"[^"]*"\s*(?:OFF\s*)?\)/gim);
  const testsOn = [...switches].flatMap(([, name = '']) =>
    /DISABLE|NO_|SKIP|FUZZ|PERF/.test(name) ? [] : `-D${name}=ON`,
  );
  const configure = ['cmake', '-S', '.', '-B', out];
  const build = ['cmake', '--build', out];
  const testing = mention(survey, cwd, lists, /enable_testing|include\s*\(\s*CTest|add_test\b/i);
  const test = {
    command: ['ctest', '--test-dir', out, '--output-on-failure'],
    before: [[...configure, ...testsOn], build],
  };
  return [
    { purpose: 'build', command: build, before: [configure], cwd, evidence: project },
    ...(testing ? [{ purpose: 'test' as const, ...test, cwd, evidence: testing }] : []),
  ];
}

function cCommands(survey: Survey, owner: Package): Implied[] {
  const cwd = owner.folder;
  const target = survey.scripts.get(cwd)?.find(({ runner, name }) => runner === 'make' && /^\w/.test(name));
  const make = target
    ? [{ purpose: 'build' as const, command: ['make'], cwd, evidence: `${target.file}:${target.line}` }]
    : [];
  const evidence = mention(survey, cwd, ['meson.build'], /^project\(/m);
  const before = [['meson', 'setup', 'build']];
  const meson: Implied[] = evidence
    ? [
        { purpose: 'build', command: ['meson', 'compile', '-C', 'build'], before, cwd, evidence },
        { purpose: 'test', command: ['meson', 'test', '-C', 'build', '--print-errorlogs'], before, cwd, evidence },
      ]
    : [];
  return [...cmakeCommands(survey, owner), ...meson, ...make];
}

const BY_TOOLCHAIN: Partial<Record<Package['toolchain'], (survey: Survey, owner: Package) => Implied[]>> = {
  pypi: pythonCommands,
  c: cCommands,
  npm: nxCommand,
};

/** What a package's manifests and settings imply. */
export function conventionalCommands(survey: Survey, owner: Package): Command[] {
  const cwd = owner.folder;
  const tabled = commandTable().conventions.flatMap((entry): Implied[] => {
    const path = posix.join(cwd, entry.file);
    if (entry.ecosystem !== owner.toolchain || !survey.files.has(path)) return [];
    if (entry.holds && !survey.text(path).includes(entry.holds)) return [];
    return PURPOSES.flatMap((purpose) => {
      const command = entry[purpose];
      return command ? { purpose, command, cwd, evidence: `${path}:1` } : [];
    });
  });
  return [...(BY_TOOLCHAIN[owner.toolchain]?.(survey, owner) ?? []), ...tabled].map((implied) => ({
    ...implied,
    owner,
    tools: toolsOfWords(survey, implied.command, implied.cwd),
  }));
}
