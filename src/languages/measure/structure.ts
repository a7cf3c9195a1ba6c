import type { Node } from '../../core/syntax/tree.ts';
import { type Language, syntaxOf } from '../index.ts';
import type { NodeKinds, ParsedFile } from '../language.ts';
import { type Parsed, parseLeniently } from './parse.ts';
import { callbackName, nameOf, type Parameter, parametersOf } from './signatures.ts';

/** A node with its way up, which is slow to ask of the parser. */
export interface Placed {
  node: Node;
  parent?: Placed;
}

export interface Definition extends Placed {
  name: string;
  /** Missing when it is anonymous. */
  nameNode?: Node;
}

export interface Routine extends Definition {
  owner?: Class;
  parameters: Parameter[];
  /** The nodes of its body in reading order, without the insides of the functions defined there. */
  nodes: Placed[];
}

export interface Class extends Definition {
  methods: Routine[];
}

export interface Structure extends Parsed {
  language: Language;
  kinds: NodeKinds;
  routines: Routine[];
  classes: Class[];
  /** The code outside any function. */
  topLevel: Routine;
}

const STRING_PARTS = new Set(['string_start', 'string_content', 'string_end', 'string_fragment', 'escape_sequence']);

export function isDocstring({ kind, children }: Node): boolean {
  return kind === 'expression_statement' && children.length === 1 && children[0]?.kind === 'string';
}

/** An unnamed arrow of one expression is part of the function around it. */
function readRoutine({ node, parent }: Placed, owner: Class | undefined, kinds: NodeKinds): Routine | undefined {
  if (!kinds.functions.includes(node.kind) || !node.field('body')) return undefined;
  const nameNode = nameOf(node, parent?.node);
  if (!nameNode && node.is('arrow_function') && !node.field('body')?.is('statement_block')) return undefined;
  const parameters = parametersOf(node).filter(({ name }, index) => index > 0 || !/^(self|cls)$/.test(name));
  const name = nameNode?.text ?? callbackName(parent?.parent?.node);
  return { node, parent, name, nameNode, owner, parameters, nodes: [] };
}

function readClass({ node, parent }: Placed, { wrapper, kinds }: Structure): Class | undefined {
  if (!kinds.classes.includes(node.kind) || node === wrapper) return undefined;
  const nameNode = nameOf(node, parent?.node);
  return { node, parent, name: nameNode?.text ?? 'anonymous class', nameNode, methods: [] };
}

function partsOf(node: Node, routine: Routine | undefined): Node[] {
  if (routine) return [node.field('body')].filter((body) => body !== undefined);
  return node.children.filter((child) => !STRING_PARTS.has(child.kind) && !isDocstring(child));
}

/** A function in an object literal or among arguments is no method, though it stand in a class. */
function ownerInside(node: Node, owner: Class | undefined): Class | undefined {
  return node.is('object', 'arguments', 'object_creation_expression') ? undefined : owner;
}

/** Sorts every node of a text into its function, in one walk. It parses, so it belongs in an analyser job. */
export function readStructure(file: ParsedFile): Structure {
  const { language } = file;
  const syntax = syntaxOf(language);
  if (!language || !syntax) throw new Error(`${language} has no grammar`);
  const { kinds } = syntax;
  const parsed = parseLeniently(file, syntax);
  const topLevel: Routine = { node: parsed.root, name: 'the top level', parameters: [], nodes: [] };
  const structure: Structure = { ...parsed, language, kinds, routines: [], classes: [], topLevel };
  const pending: [placed: Placed, routine: Routine, owner?: Class][] = [[{ node: parsed.root }, topLevel]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [placed, routine, outerOwner] = next;
    const { node } = placed;
    routine.nodes.push(placed);

    const inner = readRoutine(placed, outerOwner, kinds);
    if (inner) structure.routines.push(inner);
    const opened = readClass(placed, structure);
    if (opened) structure.classes.push(opened);
    const owner = opened ?? (inner ? undefined : ownerInside(node, outerOwner));
    for (const child of partsOf(node, inner).toReversed())
      pending.push([{ node: child, parent: placed }, inner ?? routine, owner]);
  }
  for (const routine of structure.routines) routine.owner?.methods.push(routine);
  return structure;
}
