import type { NapiConfig, SgNode } from '@ast-grep/napi';

type Rule = NapiConfig['rule'];

export const SYMBOL_KINDS = [
  'class',
  'interface',
  'type',
  'enum',
  'function',
  'method',
  'parameter',
  'variable',
  'constant',
] as const;
export type SymbolKind = (typeof SYMBOL_KINDS)[number];

/** How a language declares and uses names, in its grammar's terms. */
export interface Symbols {
  /** The nodes that can start a qualified name. */
  identifiers: string[];
  /** The nodes that join two parts of one, with the fields of the left and the right part. */
  members: Record<string, [left: string, right: string]>;
  /** An identifier that matches this declares or labels something, and uses nothing. */
  notUses: Rule;
  /** For each kind, a rule that matches the names that a file declares. */
  declarations: Partial<Record<SymbolKind, Rule>>;
  /** What each name that the file imports stands for, with dots between its parts. `wanted` are the names sought. */
  aliases?(root: SgNode, wanted: readonly string[]): Map<string, string>;
  /** The expressions that stand for a module, such as `require('fs')`, each with that module. */
  inlineImports?(root: SgNode): [SgNode, string][];
  /** What another kind of node adds to the name inside it: `['env']` one part, and brackets none. */
  partsAdded?(outer: SgNode, inner: SgNode): string[] | undefined;
  /** A name that means the language's own, and so not what is imported under the same name. */
  isBuiltIn?(name: string): boolean;
  /** Objects whose members are global. */
  globals?: string[];
  /** Whether the language or a framework dictates a declared name. */
  isDictated?(name: string, kind: SymbolKind, path: string): boolean;
}

export const anyKind = (...kinds: string[]): Rule => ({ any: kinds.map((kind) => ({ kind })) });

/** Matches the node in one field of a parent. */
export function fieldOf(parent: Rule, field: string, kinds = ['identifier']): Rule {
  return { ...anyKind(...kinds), inside: { ...parent, field } };
}

/** The names that importing all of a module brings in, as far as they start one of `wanted`. */
export function namesBelow(module: string, wanted: readonly string[]): string[] {
  return wanted.flatMap((name) => (name.startsWith(`${module}.`) ? name.slice(module.length + 1).split('.', 1) : []));
}

/** A use of a qualified name: as the file spells it, and with its first part resolved through the imports. */
export interface Use {
  node: SgNode;
  written: string;
  resolved: string;
  isImported: boolean;
}

/** The whole name that starts at `head`, as its outermost node and the parts after the first. */
function nameFrom(head: SgNode, { members, partsAdded }: Symbols): { node: SgNode; parts: string[] } | undefined {
  const parts: string[] = [];
  let node = head;
  for (let parent = node.parent(); parent; parent = parent.parent()) {
    const [left = '', right = ''] = members[String(parent.kind())] ?? [];
    const owner = left && parent.field(left);
    // The right part of a longer name is no name of its own.
    if (owner && owner.id() !== node.id()) return undefined;
    const added = owner ? [parent.field(right)?.text() ?? ''] : partsAdded?.(parent, node);
    if (!added) break;
    parts.push(...added);
    node = parent;
  }
  return { node, parts };
}

function useAt(head: SgNode, symbols: Symbols, aliases: ReadonlyMap<string, string>): Use | undefined {
  const name = nameFrom(head, symbols);
  if (!name) return undefined;
  const isGlobal = name.parts.length > 0 && symbols.globals?.includes(head.text());
  const [first = '', ...rest] = isGlobal ? name.parts : [head.text(), ...name.parts];
  const alias = isGlobal ? undefined : aliases.get(first);
  const written = [first, ...rest].join('.');
  return { node: name.node, written, resolved: [alias ?? first, ...rest].join('.'), isImported: alias !== undefined };
}

/** The uses of every name that starts as one of `names` does, or with an alias that `isWanted`. */
export function usesOf(root: SgNode, symbols: Symbols, names: string[], isWanted: (name: string) => boolean): Use[] {
  const heads = names.map((name) => /^import\.meta|^[^.]*/.exec(name)?.[0] ?? '');
  const aliases = symbols.aliases?.(root, names) ?? new Map<string, string>();
  const locals = [...aliases].flatMap(([local, name]) => (isWanted(name) ? local : []));
  const starts = [...heads, ...locals, ...(symbols.globals ?? [])].map((name) => name.replace(/[^\w]/g, '\\$&'));
  const rule = { ...anyKind(...symbols.identifiers), regex: `^(${starts.join('|')})$`, not: symbols.notUses };
  const inline = (symbols.inlineImports?.(root) ?? []).flatMap(([head, module]): Use | [] => {
    const { node = head, parts = [] } = nameFrom(head, symbols) ?? {};
    const resolved = [module, ...parts].join('.');
    return parts.length > 0 ? { node, written: resolved, resolved, isImported: true } : [];
  });
  return [...root.findAll({ rule }).flatMap((head) => useAt(head, symbols, aliases) ?? []), ...inline];
}

/** The uses of members of any object, such as `.unwrap`. */
export function memberUsesOf(root: SgNode, { members }: Symbols, names: string[]): SgNode[] {
  const regex = `^(${names.join('|')})$`;
  const any = Object.entries(members).map(([kind, [, field]]) => ({ kind, has: { field, regex } }));
  return root.findAll({ rule: { any } });
}
