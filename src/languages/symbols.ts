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
  /** What each name that the file imports stands for, with dots between its parts. */
  aliases?(root: SgNode): Map<string, string>;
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

/** A use of a qualified name: as the file spells it, and with its first part resolved through the imports. */
export interface Use {
  node: SgNode;
  written: string;
  resolved: string;
  isImported: boolean;
}

function useAt(
  head: SgNode,
  { members, globals = [] }: Symbols,
  aliases: ReadonlyMap<string, string>,
): Use | undefined {
  const parts = [head.text()];
  let node = head;
  for (let parent = node.parent(); parent; parent = parent.parent()) {
    const [left = '', right = ''] = members[String(parent.kind())] ?? [];
    if (!left) break;
    // The right part of a longer name is no name of its own.
    if (parent.field(left)?.id() !== node.id()) return undefined;
    parts.push(parent.field(right)?.text() ?? '');
    node = parent;
  }
  const [first = '', ...rest] = parts.length > 1 && globals.includes(head.text()) ? parts.slice(1) : parts;
  const alias = first === head.text() ? aliases.get(first) : undefined;
  const written = [first, ...rest].join('.');
  return { node, written, resolved: [alias ?? first, ...rest].join('.'), isImported: alias !== undefined };
}

/** The uses of every name that starts with one of `heads`, or with an alias that `isWanted`. */
export function usesOf(root: SgNode, symbols: Symbols, heads: string[], isWanted: (name: string) => boolean): Use[] {
  const aliases = symbols.aliases?.(root) ?? new Map<string, string>();
  const locals = [...aliases].flatMap(([local, name]) => (isWanted(name) ? local : []));
  const starts = [...heads, ...locals, ...(symbols.globals ?? [])].map((name) => name.replace(/[^\w]/g, '\\$&'));
  const rule = { ...anyKind(...symbols.identifiers), regex: `^(${starts.join('|')})$`, not: symbols.notUses };
  return root.findAll({ rule }).flatMap((head) => useAt(head, symbols, aliases) ?? []);
}

/** The uses of members of any object, such as `.unwrap`. */
export function memberUsesOf(root: SgNode, { members }: Symbols, names: string[]): SgNode[] {
  const regex = `^(${names.join('|')})$`;
  const any = Object.entries(members).map(([kind, [, field]]) => ({ kind, has: { field, regex } }));
  return root.findAll({ rule: { any } });
}
