import { contains, countBefore, type Node } from '../../../core/syntax/tree.ts';
import { type Binding, bindingsOf, definedName, parameterBindings } from './bindings.ts';

/** Only so many earlier values of a name are followed, which keeps huge generated scopes linear. */
const MOST_VALUES = 12;

export function addTo<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

function byName(bindings: Binding[]): Map<string, Binding[]> {
  const names = new Map<string, Binding[]>();
  for (const binding of bindings) addTo(names, binding.name, binding);
  return names;
}

/** Whether the binding has certainly happened, and replaced the earlier ones, when `use` runs. */
function dominates({ kind, node }: Binding, use: Node): boolean {
  if (kind === 'increment') return false;
  if (kind === 'parameter') return true;
  const region = node.is('for_statement') ? node : node.closest('block', 'module');
  return region !== undefined && contains(region, use);
}

/** A module, class, function or lambda. Names are worked out when they are first asked for. */
export class Scope {
  readonly node: Node;
  readonly parent: Scope | undefined;
  readonly start: number;
  readonly end: number;
  readonly children: Scope[] = [];
  readonly binders: Node[] = [];
  readonly calls: Node[] = [];
  private readonly decorated: Node | undefined;
  private names?: Map<string, Binding[]>;
  private assignedNames?: Map<string, Binding[]>;
  private header?: string;
  private parameterList?: Binding[];

  /** `decorated` is the last decorated definition to have begun, which may be another's. */
  constructor(node: Node, parent?: Scope, decorated?: Node) {
    const isOwn = decorated && parent && parent.start <= decorated.start && contains(decorated, node);
    this.decorated = isOwn && node.kind !== 'lambda' ? decorated : undefined;
    this.node = node;
    this.parent = parent;
    this.start = parent ? node.start : 0;
    this.end = parent ? node.end : Number.POSITIVE_INFINITY;
    parent?.children.push(this);
  }

  get name(): string {
    return this.parent ? definedName(this.node) : '';
  }

  get isFunction(): boolean {
    return this.node.kind === 'function_definition';
  }

  get isClass(): boolean {
    return this.node.kind === 'class_definition';
  }

  get isAsync(): boolean {
    return this.isFunction && this.node.text.startsWith('async');
  }

  get body(): Node {
    return (this.parent && this.node.field('body')) ?? this.node;
  }

  /** The name, which is where a finding about the whole definition points. */
  get heading(): Node {
    return this.node.field('name') ?? this.node;
  }

  /** The expressions after each `@`. */
  get decorators(): Node[] {
    return this.decorated?.children.flatMap((child) => (child.is('decorator') ? child.children : [])) ?? [];
  }

  get bases(): Node[] {
    return this.node.field('superclasses')?.children.filter((base) => !base.is('keyword_argument')) ?? [];
  }

  get parameters(): Binding[] {
    this.parameterList ??= this.parent && !this.isClass ? parameterBindings(this.node) : [];
    return this.parameterList;
  }

  get bindings(): ReadonlyMap<string, Binding[]> {
    if (this.isClass || !this.parent) return this.assigned;
    this.names ??= byName([...this.parameters, ...[...this.assigned.values()].flat()]);
    return this.names;
  }

  /** The bindings without the parameters, which take several trips to the tree. */
  get assigned(): ReadonlyMap<string, Binding[]> {
    this.assignedNames ??= byName(this.binders.flatMap(bindingsOf));
    return this.assignedNames;
  }

  /** The bindings of one name. A parameter stands before the body. */
  named(name: string): Binding[] | undefined {
    if (this.isClass || !this.parent) return this.assigned.get(name);
    this.header ??= this.node.text.slice(0, this.body.start - this.start);
    return (this.header.includes(name) ? this.bindings : this.assigned).get(name);
  }

  /** The class whose `self` this function sees. */
  get owner(): Scope | undefined {
    let scope = this.parent;
    while (scope && !scope.isClass) scope = scope.parent;
    return scope;
  }

  /** The nodes of a kind that are not inside a nested function or class. */
  own(kind: string): Node[] {
    return this.body.find(kind).filter((node) => {
      const nested = this.children[countBefore(this.children, node.start + 1) - 1];
      return !nested || !contains(nested, node);
    });
  }

  /** The values that a name of this scope can have at `use`, latest first. To qualify the name, the latest or an import is enough. */
  reaching(name: string, use: Node, isDirect: boolean, isNameEnough = false): Binding[] {
    const all = this.named(name);
    if (!all) return [];
    if (all.length === 1 && !this.isClass && all[0]?.node.kind !== 'for_in_clause') return all;
    const count = isDirect ? countBefore(all, use.start + 1) : all.length;
    const nearby = all.slice(Math.max(count - MOST_VALUES, 0), count + MOST_VALUES);
    // A comprehension's variable is used before the clause that binds it, and nowhere outside.
    const clause = nearby.findLast(
      ({ node, value }) =>
        node.is('for_in_clause') && node.parent && contains(node.parent, use) && !(value && contains(value, use)),
    );
    if (clause) return [clause];
    const plain = nearby.filter(({ node }) => !node.is('for_in_clause'));
    const earlier = plain.filter(({ start }) => !isDirect || start <= use.start).reverse();
    if (earlier.length === 0) return this.isClass ? [] : plain;
    if (isNameEnough && !earlier.some(({ imported }) => imported)) return earlier.slice(0, 1);
    const last = isDirect && earlier.length > 1 ? earlier.findIndex((binding) => dominates(binding, use)) : -1;
    return last < 0 ? earlier : earlier.slice(0, last + 1);
  }
}
