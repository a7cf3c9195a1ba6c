import { contains, countBefore, type Node, type Span } from '../../../core/syntax/tree.ts';
import { addArgument, inThread, replace } from '../rewrites.ts';
import type { Rewrite } from '../rule.ts';
import { argument } from '../semantic/expressions.ts';
import type { PythonFile } from '../semantic/file.ts';

type Rewriter = (file: PythonFile, at: Span) => Rewrite | undefined;

function callAround(file: PythonFile, at: Span): Node | undefined {
  const count = countBefore(file.calls, at.start + 1);
  return file.calls.slice(Math.max(count - 20, 0), count).findLast((call) => contains(call, at));
}

const awareTime: Rewriter = (file, at) => {
  const call = callAround(file, at);
  const callee = call?.field('function');
  if (!call || !callee) return undefined;
  const edits: Rewrite['edits'] = [[callee, callee.text.replace(/utc(?=\w+$)/, '')], addArgument(call, 'timezone.utc')];
  return { description: 'Use an aware time', edits, imports: ['from datetime import timezone'] };
};

/** Rewrites for the codes that Ruff reports without a fix. */
export const MISSING_REWRITES: Record<string, Rewriter> = {
  ASYNC221: (file, at) => {
    const call = callAround(file, at);
    return call && inThread(call);
  },
  ASYNC251: (_file, at) => replace(at, 'await asyncio.sleep', 'Sleep without blocking', 'import asyncio'),
  DTZ003: awareTime,
  DTZ004: awareTime,
  E722: (_file, at) => replace(at, 'except Exception', 'Let interrupts through, then narrow it further'),
  S113: (file, at) => {
    const call = callAround(file, at);
    const timeout = call && argument(call, 'timeout');
    return (
      call && { description: 'Add a timeout', edits: [timeout ? [timeout, '10'] : addArgument(call, 'timeout=10')] }
    );
  },
  S307: (file, at) => {
    const callee = callAround(file, at)?.field('function');
    return callee && replace(callee, 'ast.literal_eval', 'Accept only literals', 'import ast');
  },
  S506: (file, at) => {
    const call = callAround(file, at);
    return (
      call &&
      replace(call, `yaml.safe_load(${argument(call, 'stream', 0)?.text})`, 'Load only plain data', 'import yaml')
    );
  },
};
