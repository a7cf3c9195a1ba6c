import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';

const MODERN = { 'pyproject.toml': '[project]\nrequires-python = ">=3.11"\n' };
const CLOCK = { 'shop/clock.py': 'import time\n\nZONE = 1\n' };
const typed = (code) => ({ 'a.py': `from typing import List\n\n${code}\n`, ...MODERN });

test.each([
  ['an import that another module takes', { ...CLOCK, 'b.py': 'from shop.clock import (\n    ZONE,\n    time,\n)\n' }],
  ['an import behind a star', { ...CLOCK, 'shop/b.py': 'from .clock import *\n' }],
  ['an import read through an alias', { ...CLOCK, 'b.py': 'import shop.clock as c\nc.time.sleep(1)\n' }],
  ['an import that a test patches', { ...CLOCK, 'test_b.py': 'patch("shop.clock.time")\n' }],
  ['an import patched by name', { ...CLOCK, 'test_b.py': 'from shop import clock\npatch.object(clock, "time")\n' }],
  ['an import that a document uses', { ...CLOCK, 'README.rst': '>>> from shop.clock import time\n' }],
  [
    'an import that shares its edit with a used one',
    { 'a.py': 'from os import sep, name\n', 'b.py': 'from a import sep\nsep\n' },
  ],
  ['an import that a doctest uses', { 'a.py': '"""\n>>> math.pi\n"""\nimport math\n' }],
  ['an import in a computed __all__', { 'a.py': 'import re\n\n__all__ = []\n__all__.extend(NAMES)\n' }],
  ['an import of a module for compatibility', { 'compat.py': 'import json\n' }],
  ['test data', { 'tests/fixtures/a.py': 'import json\n' }],
  ['a type alias', typed('Names = List[str]')],
  ["a model's field", typed('class A(Base):\n    names: List[str]')],
  ['a forward reference', typed('def f(a: List["int"]) -> None: ...')],
  ['a string that would become a docstring', { 'a.py': 'def f() -> None: f"text"\n' }],
  ['a variable that scripts share', { 'a.js': 'let counts = {};\nfunction show() { return counts; }\n' }],
  ['a variable whose type would narrow', { 'a.ts': "let mode = 'a';\nexport const isB = mode === 'b';\n" }],
  ['an exported variable', { 'a.ts': 'export let mode = 1;\n' }],
])('--fix leaves %s to a person', async (_what, files) => {
  const project = createProject(files);
  const [file] = Object.keys(files);
  const fixes = (await project.call('review_project', { all: true })).violations.filter(
    (found) => found.file === file && found.fix,
  );
  expect(new Set(fixes.map(({ fix }) => fix.safe))).toEqual(new Set([false]));
  await project.call('apply_fixes', { paths: [file] });
  expect(project.read(file)).toBe(files[file]);
});

test.each([
  [{ ...CLOCK, 'b.py': 'import time\nfrom shop.clock import ZONE\nprint(time, ZONE)\n' }, '\nZONE = 1\n'],
  [typed('def f(a: List[int]) -> List[int]: ...'), '\ndef f(a: list[int]) -> list[int]: ...\n'],
  [{ 'a.ts': 'let seen = new Set();\nexport default seen;\n' }, 'const seen = new Set();\nexport default seen;\n'],
])('--fix applies what nothing else can notice: %#', async (files, after) => {
  const project = createProject(files);
  const [file] = Object.keys(files);
  await project.call('apply_fixes', { paths: [file] });
  expect(project.read(file)).toBe(after);
});
