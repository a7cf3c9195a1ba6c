import { describe, expect, test } from 'vitest';
import { reviewPython, withFix } from '../../../test/support/python.ts';

const rulesIn = (text, options = {}) => reviewPython(text, options).detections.map(({ rule }) => rule);
const asFile = { isPasted: false };

describe('syntax errors', () => {
  test('are critical, at their line, and few', () => {
    const { detections } = reviewPython(`x = 1\n${'def (:\n'.repeat(20)}`);
    expect(detections.map(({ line, severity }) => `${line} ${severity}`)).toEqual([
      '2 critical',
      '3 critical',
      '4 critical',
    ]);
  });

  test('at the end of the text point at its last line, and no comment silences them', () => {
    expect(reviewPython('# ruff: noqa\nprint(1,\n').detections).toMatchObject([{ rule: 'syntax-error', line: 2 }]);
  });
});

describe('a pasted fragment', () => {
  test('may use what its surroundings define', () => {
    expect(
      rulesIn('user = await load(user_id)\nif not user:\n    continue\nreturn render(user, Theme.DARK)\n'),
    ).toEqual([]);
    expect(rulesIn('return 1\n', asFile)).toEqual(['misplaced-statement']);
  });

  test('has well-known names resolved, and a fix brings its import', () => {
    const code = 'async def wait() -> None:\n    time.sleep(1)\n';
    const [detection] = reviewPython(code).detections;
    expect(detection).toMatchObject({ rule: 'blocking-sleep-in-async', line: 2, column: 5 });
    expect(withFix(code, detection)).toBe('import asyncio\n\nasync def wait() -> None:\n    await asyncio.sleep(1)\n');
  });

  test('still has a misspelt variable reported', () => {
    const { serious } = reviewPython('total = sum(prices)\nprint(totla, totals)\n');
    expect(serious.map(({ issue }) => issue)).toEqual([
      '`totla` is undefined here, so this line raises `NameError`. Did you mean `total`?',
    ]);
  });

  test.each([
    ['@router.get("/a")\ndef a(): ...\n', 'fastapi'],
    ['from flask import Flask\n@app.get("/a")\ndef a(): ...\n', 'general'],
    ['@mock.patch("a.b")\ndef test_a(b): ...\n', 'general'],
  ])('%j is %s code', (code, context) => {
    expect(reviewPython(code).context).toBe(context);
  });

  test('is praised only for what it does', () => {
    expect(reviewPython('x = 1\n').goodPatterns).toEqual([]);
    expect(
      reviewPython('def read(path: str) -> str:\n    with open(path) as f:\n        return f.read()\n').goodPatterns,
    ).toEqual([
      'Type hints cover the parameters and the result (line 1).',
      'A context manager releases the resource (line 2).',
    ]);
  });
});

test.each([
  ['# noqa', []],
  ['# noqa: E501, S605', []],
  ['# nosec', []],
  ['# nosec B605', []],
  ['\n# ruff: noqa: S602', []],
  ['# noqa: E501', ['shell-injection']],
  ['# nosec B101', ['shell-injection']],
])('an own rule honours %j', (comment, expected) => {
  expect(rulesIn(`os.system(f"ls {folder}")  ${comment}\n`)).toEqual(expected);
});

test('columns count characters, for Ruff and for own rules', () => {
  const { detections } = reviewPython('"😀"; os.system(f"ls {a}")\n"😀"; datetime.utcnow()\n');
  expect(detections.map(({ column }) => column)).toEqual([6, 6]);
});

test.each([
  ['import os\n', {}, true],
  ['from typing import Any\n', {}, true],
  ['import readline\n', {}, false],
  ['import os, shop.signals\n', {}, false],
  ['import os  # for later\n', {}, false],
  ['try:\n    import json\nexcept ImportError:\n    pass\n', {}, false],
  ['def f() -> None:\n    f"text"\n', {}, false],
  ['print(f"a")\n', {}, true],
  ['import typing\nx: typing.List[int] = []\n', { minorVersion: 10 }, true],
  ['import typing\nx: typing.List[int] = []\n', {}, false],
  ['from __future__ import annotations\nimport typing\nx: typing.List[int] = []\n', { minorVersion: 8 }, false],
  ['def f(a: list[int] = []) -> None:\n    a.append(1)\n', {}, false],
])('whether the fix of %j with %j is safe', (code, settings, isSafe) => {
  const { detections } = reviewPython(code, { ...asFile, ...settings });
  expect(detections.length).toBeGreaterThan(0);
  expect(detections.some(({ fix }) => fix?.safe)).toBe(isSafe);
});

test('a secret is not repeated in its finding', () => {
  expect(JSON.stringify(reviewPython('password = "tulip-44-river"\n').detections)).not.toContain('tulip');
});

test('names that depend on each other are followed only so far', () => {
  const code = `from fastapi import Depends
A = list[B]
B = A | B
class C(D): ...
class D(C): ...
def dep(x=Depends(dep)): return dep()
@app.get("/{key}", response_model=A)
async def read(c: C, b: B, d=Depends(dep())):
    while c:
        a = b + a
        b = a.cursor()
        b.execute(a)
        c.go()
`;
  expect(reviewPython(code).context).toBe('fastapi');
});
