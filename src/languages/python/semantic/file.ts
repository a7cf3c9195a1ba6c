import { memoize } from 'es-toolkit';
import { lazy } from '../../../core/async.ts';
import { contains, countBefore, type Node, type Span } from '../../../core/syntax/tree.ts';
import type { ParsedFile } from '../../language.ts';
import { LOCAL } from '../calls/facts.ts';
import { pythonNames } from '../names.ts';
import { BINDERS, type Binding } from './bindings.ts';
import { calledName, lastName, receiver, unwrap } from './expressions.ts';
import { addTo, Scope } from './scope.ts';

interface Outline {
  module: Scope;
  /** In reading order, the module first. */
  scopes: Scope[];
  calls: Node[];
}

/** The one pass over the whole tree. */
function outlineOf(root: Node): Outline {
  const module = new Scope(root);
  const outline: Outline = { module, scopes: [module], calls: [] };
  let scope = module;
  let decorated: Node | undefined;
  for (const node of module.node.findAny([...BINDERS, 'lambda', 'call', 'decorated_definition'])) {
    while (scope.parent && node.start >= scope.end) scope = scope.parent;
    if (node.kind === 'call') {
      outline.calls.push(node);
      scope.calls.push(node);
    } else if (node.kind === 'decorated_definition') decorated = node;
    else if (node.kind !== 'lambda') scope.binders.push(node);
    if (node.is('function_definition', 'class_definition', 'lambda')) {
      scope = new Scope(node, scope, decorated);
      outline.scopes.push(scope);
    }
  }
  return outline;
}

/** A name is called when a bracket follows it, and may be called by another name after `as`. */
const callOf = memoize((names: string) => new RegExp(String.raw`\b(?:${names})[\s\\)]*(?:[(#]|as\b)`));
const methodCallOf = memoize((names: string) => new RegExp(String.raw`\.[\s\\]*(?:${names})[\s\\]*[(#]`));

/** A file's scopes and names. Searches look at the text first, so a file in which no rule seeks anything is never parsed. */
export class PythonFile {
  readonly path: string;
  readonly text: string;
  readonly isPasted: boolean;
  readonly mayHold: ParsedFile['mayHold'];
  readonly isParsed: () => boolean;
  /** Functions and classes below the top level that have been given a qualified name. */
  readonly nested = new Map<string, Binding>();
  private readonly outline: () => Outline;
  private readonly holdsAsync = lazy(() => this.mayHold(/\basync[\s\\]+def\b/));
  private readonly callsByName = lazy(() => this.indexCalls());

  constructor({ path, text, isPasted = false, tree, isParsed, mayHold }: ParsedFile) {
    this.outline = lazy(() => outlineOf(tree().root));
    this.isParsed = isParsed;
    this.path = path;
    this.mayHold = mayHold;
    this.text = text;
    this.isPasted = isPasted;
  }

  get module(): Scope {
    return this.outline().module;
  }

  get scopes(): Scope[] {
    return this.outline().scopes;
  }

  get calls(): Node[] {
    return this.outline().calls;
  }

  get mayBeAsync(): boolean {
    return this.holdsAsync();
  }

  /** Whether any name here can stand for something of this module. */
  mayUse(module: string): boolean {
    return this.mayHold(pythonNames().spellingsOf(module.replace(/\..*/, '')));
  }

  /** The nodes of a kind whose text holds a match. The pattern must have no anchor. */
  nodesWith(kind: string, pattern: RegExp): Node[] {
    return this.mayHold(pattern) ? this.module.node.find(kind).filter(({ text }) => pattern.test(text)) : [];
  }

  /** Calls of functions or methods with one of these names, however they were imported. */
  callsNamed(...names: string[]): Node[] {
    if (names.length === 0 || !(this.isParsed() || this.mayHold(callOf(names.join('|'))))) return [];
    return names.flatMap((name) => this.callsByName().get(name) ?? []).sort((a, b) => a.start - b.start);
  }

  /** Calls such as `order.save()`, on any object. */
  methodCalls(...names: string[]): Node[] {
    return this.isParsed() || this.mayHold(methodCallOf(names.join('|')))
      ? this.callsNamed(...names).filter(receiver)
      : [];
  }

  /** Calls of these qualified names. */
  callsTo(...qualified: string[]): Node[] {
    const isCalled = (name: string): boolean =>
      this.mayHold(lastName(name)) && this.mayUse(name) && this.mayHold(callOf(lastName(name)));
    if (!this.isParsed() && !qualified.some(isCalled)) return [];
    return this.callsNamed(...new Set(qualified.map(lastName))).filter((call) => qualified.includes(this.callee(call)));
  }

  /** The innermost function or class whose text holds the span, even in its parameters. */
  enclosing(span: Span): Scope {
    let scope = this.scopes[countBefore(this.scopes, span.start + 1) - 1] ?? this.module;
    while (scope.parent && !contains(scope, span)) scope = scope.parent;
    return scope;
  }

  /** The scope in which a node is evaluated. Defaults and annotations belong to the one outside. */
  scopeOf(span: Span): Scope {
    const scope = this.enclosing(span);
    return scope.parent && span.start < scope.body.start ? scope.parent : scope;
  }

  /** The bindings that a name can refer to where it is used, latest first. */
  lookUp(use: Node, name = use.text, isNameEnough = false): Binding[] {
    const first = this.scopeOf(use);
    for (let scope: Scope | undefined = first; scope; scope = scope.parent) {
      const found = scope.isClass && scope !== first ? [] : scope.reaching(name, use, scope === first, isNameEnough);
      if (found.length > 0) return found;
    }
    return [];
  }

  /** The value of an expression, through variables that can have only one. */
  valueOf(node: Node): Node {
    let value = unwrap(node);
    for (let step = 0; step < 8 && value.is('identifier'); step++) {
      const [binding, other] = this.lookUp(value);
      if (other || binding?.kind !== 'assignment' || !binding.value) break;
      value = unwrap(binding.value);
    }
    return value;
  }

  /** `sqlalchemy.orm.Session` for `orm.Session`; a builtin's own name; empty for a local value. */
  qualify(node: Node | undefined, dotted = node?.text ?? ''): string {
    const [, name, rest] = /^([\p{L}_][\p{L}\d_]*)((?:\.[\p{L}\d_]+)*)$/u.exec(dotted) ?? [];
    if (!node || !name) return '';
    const bindings = this.lookUp(node, name, true);
    const binding = bindings.find(({ imported }) => imported) ?? bindings[0];
    if (!binding) return (pythonNames().assumedImport(name, this.namesDatetimeModule()) ?? name) + rest;
    if (binding.imported) return binding.imported + rest;
    if (this.isTopLevel(binding)) return LOCAL + name + rest;
    if (binding.kind !== 'definition') return '';
    this.nested.set(`${name}@${binding.start}`, binding);
    return `${LOCAL}${name}@${binding.start}${rest}`;
  }

  callee(call: Node): string {
    return call.is('call') ? this.qualify(call.field('function')) : '';
  }

  /** The function or class of this file that a name refers to. */
  definitionOf(name: Node | undefined): Scope | undefined {
    const [binding] = name?.is('identifier') ? this.lookUp(name) : [];
    return binding?.kind === 'definition' ? this.enclosing(binding.node) : undefined;
  }

  private readonly namesDatetimeModule = lazy(
    () => /\bdatetime\.(datetime|timedelta|timezone|UTC)\b/.exec(this.text)?.[0] ?? '',
  );

  private isTopLevel({ kind, node }: Binding): boolean {
    const scope = this.enclosing(node);
    return (kind === 'definition' ? scope.parent : scope) === this.module;
  }

  private indexCalls(): Map<string, Node[]> {
    const aliases = new Set(Array.from(this.text.matchAll(/ as (\w+)/g), ([, alias]) => alias));
    const index = new Map<string, Node[]>();
    for (const [position, call] of this.calls.entries()) {
      // In a chain the inner call starts at the same place. Without one, the text says what is called.
      const dotted = this.calls[position + 1]?.start === call.start ? undefined : /^[\w.]+(?=\()/.exec(call.text)?.[0];
      const name = dotted ? lastName(dotted) : calledName(call);
      addTo(index, (aliases.has(name) && lastName(this.callee(call))) || name, call);
    }
    return index;
  }
}

/** Declares something that is worked out once for each file. */
export function perPythonFile<Value>(compute: (file: PythonFile) => Value): (file: PythonFile) => Value {
  const values = new WeakMap<PythonFile, Value>();
  return (file) => {
    const value = values.get(file) ?? compute(file);
    values.set(file, value);
    return value;
  };
}
