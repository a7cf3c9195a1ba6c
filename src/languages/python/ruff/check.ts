import { type Diagnostic, PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { lazy } from '../../../core/async.ts';
import { ruleTable } from '../../rule-table.ts';
import type { PythonSettings } from '../settings.ts';

/** The minor versions of Python 3 that the bundled Ruff knows. It lists them only when it refuses another. */
const knownMinors = lazy((): number[] => {
  try {
    new Workspace({ 'target-version': 'none' }, PositionEncoding.Utf32).free();
  } catch (refusal) {
    const minors = Array.from(String(refusal).matchAll(/py3(\d+)/g), ([, minor]) => Number(minor));
    if (minors.length > 0) return minors;
  }
  throw new Error('Ruff did not list its versions of Python');
});

/** Bylaw's rule for each Ruff code that it selects. */
export const ruleOfCode = lazy(
  (): ReadonlyMap<string, string> =>
    new Map([...ruleTable('python')].flatMap(([rule, { codes }]) => codes.map((code) => [code, rule] as const))),
);

const workspaces = new Map<string, Workspace>();

/** With no stated version the newest is assumed, so that no valid syntax is refused. */
export function checkWithRuff(text: string, { minorVersion = Infinity, builtins }: PythonSettings): Diagnostic[] {
  const target = `py3${Math.min(Math.max(minorVersion, Math.min(...knownMinors())), Math.max(...knownMinors()))}`;
  const key = [target, ...builtins].join();
  let workspace = workspaces.get(key);
  if (!workspace) {
    const lint = { select: [...ruleOfCode().keys()], mccabe: { 'max-complexity': 20 }, pylint: { 'max-args': 10 } };
    workspace = new Workspace({ 'target-version': target, builtins, lint }, PositionEncoding.Utf32);
    workspaces.set(key, workspace);
  }
  return workspace.check(text);
}
