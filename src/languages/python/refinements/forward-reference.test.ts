import { expect, test } from 'vitest';
import { reviewPython } from '../../../../test/support/python.ts';

test.each([
  ['def f(server: "list[Server]") -> None: ...', false],
  ['from sqlalchemy.orm import Mapped\nclass A:\n    owner: Mapped["User"]', false],
  ['print("a", server)', true],
  ['print(f"{server}")', true],
])('an undefined name in %j is serious: %s', (code, isSerious) => {
  expect(reviewPython(`${code}\n`, { isPasted: false }).serious.length > 0).toBe(isSerious);
});
