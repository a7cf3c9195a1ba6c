import { lazy } from '../../../core/async.ts';
import { contains, type Node, type Span } from '../../../core/syntax/tree.ts';
import { vocabulary } from '../../flow/vocabulary.ts';
import { neverReturns } from '../semantic/control.ts';
import { isDjangoQuery } from '../semantic/django.ts';
import type { PythonFile } from '../semantic/file.ts';
import type { Scope } from '../semantic/scope.ts';
import { knownCallee, plainCallee } from './callee.ts';
import type { Definition, Signature } from './definition.ts';
import { passedOn } from './passes.ts';
import { isLibraryName } from './questions.ts';
import { sinksAt } from './sinks.ts';

const MOST_CALLS = 30;
const MAY_BE_SINK = /^[\w.]*(open|FileResponse|remove|unlink|rmtree|(requests|httpx)\.\w+)\(/;
const BRANCH = /^([ \t]*)(?:if|elif|else|except|case)\b.*((?:\r?\n(?:\1[ \t)].*)?)*)/gm;
const KEEPS_BEHAVIOUR = /^(staticmethod|classmethod|override)$/;

function signatureOf({ node, parameters }: Scope): Signature {
  const written = node.field('parameters')?.children ?? [];
  const star = written.find(({ text }) => text.startsWith('*'))?.start ?? node.end;
  const named = parameters.filter((parameter) => !parameter.node.text.startsWith('*'));
  return {
    names: named.map(({ name }) => name),
    required: named.filter(({ value }) => !value).map(({ name }) => name),
    positions: named.filter((parameter) => parameter.node.start < star).length,
    takesMore: named.length < parameters.length,
  };
}

function givesNone(file: PythonFile, scope: Scope): Definition['givesNone'] {
  const { text } = scope.body;
  if (!/\breturn (?!None\b)\S/.test(text) || text.includes('yield') || scope.children.length > 0) return undefined;
  if (/\breturn( None)?$/m.test(text)) return 'by-return';
  // The usual ending, a `return` at the body's own indentation, needs no trip to the tree.
  const indentation = file.text.slice(file.text.lastIndexOf('\n', scope.body.start) + 1, scope.body.start);
  if (text.startsWith('return ') || text.includes(`\n${indentation}return `)) return undefined;
  const last = scope.body.children.at(-1);
  // A chain of `elif` may cover every case that can occur. A lone `if` or a search in a loop cannot.
  const isOpenEnded = last?.is('if_statement', 'for_statement') && !last.field('alternative') && !neverReturns(last);
  const returnsEarlier = last && /\breturn\b/.test(text.slice(0, last.start - scope.body.start));
  return isOpenEnded && !returnsEarlier ? 'by-falling-off' : undefined;
}

/** The indentation tells, which spares a trip to the tree for every call. */
function branchesOf(file: PythonFile, scope: Scope): Span[] {
  const start = file.text.lastIndexOf('\n', scope.body.start) + 1;
  return Array.from(file.text.slice(start, scope.end).matchAll(BRANCH), ({ 0: whole, 2: block = '', index }) => ({
    start: start + index + whole.length - block.length,
    end: start + index + whole.length,
  }));
}

function effectsOf(file: PythonFile, scope: Scope): Pick<Definition, 'blocks' | 'queries' | 'calls' | 'sometimes'> {
  const branches = lazy(() => branchesOf(file, scope));
  const [calls, always] = [new Set<string>(), new Set<string | undefined>()];
  const note = (name: string | undefined, call: Node): void => {
    if (!always.has(name) && !branches().some((branch) => contains(branch, call))) always.add(name);
  };
  let blocks: string | undefined;
  for (const call of scope.calls) {
    const callee = knownCallee(file, call);
    if (!callee) continue;
    const isBlocking = vocabulary().python.blocks.test(callee);
    if (!isBlocking && (isLibraryName(callee) || calls.size === MOST_CALLS)) continue;
    if (!isBlocking) calls.add(callee);
    else if (!always.has(blocks)) blocks = callee;
    note(callee, call);
  }
  const query = scope.calls.find((call) => /^self\.\w+_set\.all\(\)$/.test(call.text) || isDjangoQuery(call));
  const queries = query?.field('function')?.text.replace(/\(.*\)|\s+/gs, '');
  if (query) note(queries, query);
  const sometimes = [blocks, queries, ...calls].flatMap((name) => (name && !always.has(name) ? name : []));
  return { blocks, queries, calls: [...calls], ...(sometimes.length > 0 && { sometimes }) };
}

/** What a function does that its callers must know. A decorator can change any of it, so then nothing is said. */
export function summarise(file: PythonFile, scope: Scope): Partial<Definition> {
  if (!scope.decorators.every(({ text }) => KEEPS_BEHAVIOUR.test(text))) return {};
  const sinks = scope.calls.flatMap((call) =>
    MAY_BE_SINK.test(call.text) ? sinksAt(file, scope, call, plainCallee(file, call)) : [],
  );
  const isOnlyOne = !scope.parent?.isClass && scope.parent?.named(scope.name)?.length === 1;
  return {
    signature: isOnlyOne ? signatureOf(scope) : undefined,
    passes: passedOn(file, scope),
    givesNone: givesNone(file, scope),
    ...(sinks.length > 0 && { sinks }),
    ...(!scope.isAsync && !scope.body.text.includes('yield') && effectsOf(file, scope)),
  };
}
