import type { ParsedFile } from '../language.ts';
import { readStructure } from './structure.ts';

const DECLARATION =
  /^(?!import|use_|mod_|field_|parameter_).*(_declaration|_declarator|_item|_spec|_specifier)$|^assignment$/;
/** A root, an export, a statement and a declarator. */
const DEEPEST = 3;

export function definedNames(file: ParsedFile): string[] {
  const { routines, classes, topLevel } = readStructure(file);
  const depths = new Map<unknown, number>();
  const declared = topLevel.nodes.flatMap((placed) => {
    const depth = (depths.get(placed.parent) ?? -1) + 1;
    depths.set(placed, depth);
    const { node } = placed;
    return depth <= DEEPEST && DECLARATION.test(node.kind) ? (node.field('name') ?? node.field('left') ?? []) : [];
  });
  const names = [...[...classes, ...routines].flatMap(({ nameNode }) => nameNode ?? []), ...declared];
  return [...new Set(names.map(({ text }) => text))].filter((name) => /^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(name));
}
