import { takeWhile, uniqBy } from 'es-toolkit';
import { contains, type Node } from '../../core/syntax/tree.ts';
import type { FileImports, Import } from '../import.ts';
import type { ParsedFile } from '../language.ts';

/** One path of a `use`, and the name that it brings in. */
interface Used {
  path: string[];
  name?: string;
}

const SCOPED = ['scoped_identifier', 'scoped_type_identifier'];
/** Types start with a capital, but for these. */
const NO_MODULE = /^([A-Z<]|[iuf](\d+|size)$|str$|char$|bool$)/;

const segmentsOf = (node: Node | undefined): string[] =>
  node?.text
    .split('::')
    .map((segment) => segment.trim().replace(/^r#/, ''))
    .filter(Boolean) ?? [];

/** `a::{self, b::C as D}` uses two paths. */
function pathsIn(node: Node | undefined, prefix: string[] = []): Used[] {
  if (node?.is('use_list')) return node.children.flatMap((child) => pathsIn(child, prefix));
  if (node?.is('scoped_use_list')) return pathsIn(node.field('list'), [...prefix, ...segmentsOf(node.field('path'))]);
  if (node?.is('use_wildcard')) return [{ path: [...prefix, ...segmentsOf(node.children[0])] }];
  const own = segmentsOf(node?.is('use_as_clause') ? node.field('path') : node);
  const path = prefix.length > 0 && own[0] === 'self' ? prefix : [...prefix, ...own];
  return [{ path, name: node?.field('alias')?.text ?? path.at(-1) }];
}

/** The file that `#[path = "..."]` gives a module. */
function pathAttribute({ native }: Node): string | undefined {
  for (
    let before = native.prev();
    before && /attribute_item|comment/.test(String(before.kind()));
    before = before.prev()
  ) {
    const path = /^#\[\s*path\s*=\s*"([^"]+)"/.exec(before.text())?.[1];
    if (path) return `./${path}`;
  }
  return undefined;
}

/** A path as the top of its file would write it. `inside` names the inline modules around it. */
function fromTop(path: readonly string[], inside: readonly string[]): string[] {
  if (path[0] !== 'self' && path[0] !== 'super') return [...path];
  const rest = path.filter((segment) => segment !== 'self' && segment !== 'super');
  const depth = inside.length - path.filter((segment) => segment === 'super').length;
  return [...(depth < 0 ? Array<string>(-depth).fill('super') : ['self', ...inside.slice(0, depth)]), ...rest];
}

/** `mod`, `use` and `extern crate`, and the first use of each path that is written out in the code. */
export function rustImports(file: ParsedFile): FileImports {
  const nodes = file.tree().root.findAny(['mod_item', 'use_declaration', 'extern_crate_declaration', ...SCOPED]);
  const nameOf = (node: Node): string => segmentsOf(node.field('name')).join('');
  const modules = new Set(nodes.filter((node) => node.is('mod_item')).map(nameOf));
  const used = new Map(
    nodes.filter((node) => node.is('use_declaration')).map((node) => [node, pathsIn(node.field('argument'))]),
  );
  // After `use std::fs`, `fs::read` names no crate. `use log::log` hides none.
  const bound = new Set(
    [...used.values()].flat().flatMap(({ path, name }) => (name === undefined || name === path[0] ? [] : name)),
  );

  const declared: Import[] = [];
  const written: Import[] = [];
  let inline: Node[] = [];
  let outer: Node | undefined;
  for (const node of nodes) {
    if (outer && contains(outer, node)) continue;
    inline = inline.filter((module) => contains(module, node));
    if (node.is('mod_item') && node.field('body')) {
      inline.push(node);
      continue;
    }
    outer = node;
    const importOf = (path: readonly string[]): Import[] => {
      const [first = ''] = path;
      if (!first || NO_MODULE.test(first) || (bound.has(first) && !modules.has(first) && !used.has(node))) return [];
      const whole = fromTop(modules.has(first) ? ['self', ...path] : path, inline.map(nameOf));
      return [{ specifier: whole.join('::'), ...file.lines().range(node.start, node.end) }];
    };
    if (node.is('mod_item')) {
      const moved = pathAttribute(node);
      const found = importOf(['self', nameOf(node)]);
      declared.push(...found.map((each) => ({ ...each, specifier: moved ?? each.specifier, declares: true as const })));
    } else if (node.is(...SCOPED)) {
      written.push(...importOf(takeWhile(segmentsOf(node), (segment) => /^\w+$/.test(segment))));
    } else {
      declared.push(...(used.get(node) ?? [{ path: [nameOf(node)] }]).flatMap(({ path }) => importOf(path)));
    }
  }
  const imports = [...declared, ...uniqBy(written, ({ specifier }) => specifier)];
  return { imports: imports.sort((a, b) => a.line - b.line) };
}
