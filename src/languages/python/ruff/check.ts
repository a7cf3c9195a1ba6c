import { type Diagnostic, PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { lazy } from '../../../core/async.ts';
import { ruleTable } from '../../rule-table.ts';
import type { PythonSettings } from '../settings.ts';

const OLDEST_MINOR = 7;
const NEWEST_MINOR = 14;

/** Bylaw's rule for each Ruff code that it selects. */
export const ruleOfCode = lazy(
  (): ReadonlyMap<string, string> =>
    new Map([...ruleTable('python')].flatMap(([rule, { codes }]) => codes.map((code) => [code, rule] as const))),
);

const workspaces = new Map<string, Workspace>();

/** With no stated version the newest is assumed, so that no valid syntax is refused. */
export function checkWithRuff(text: string, { minorVersion = NEWEST_MINOR, builtins }: PythonSettings): Diagnostic[] {
  const target = `py3${Math.min(Math.max(minorVersion, OLDEST_MINOR), NEWEST_MINOR)}`;
  const key = [target, ...builtins].join();
  let workspace = workspaces.get(key);
  if (!workspace) {
    const lint = { select: [...ruleOfCode().keys()], mccabe: { 'max-complexity': 20 }, pylint: { 'max-args': 10 } };
    workspace = new Workspace({ 'target-version': target, builtins, lint }, PositionEncoding.Utf32);
    workspaces.set(key, workspace);
  }
  return workspace.check(text);
}
