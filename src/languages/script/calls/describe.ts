import { memoize } from 'es-toolkit';
import type { Node } from '../../../core/syntax/tree.ts';
import type { ParsedFile } from '../../language.ts';
import { argumentsOf, FUNCTIONS, isAsync, ownNodes } from '../expressions.ts';
import type { Definition, ModuleSummary, Promised, Reference } from './reference.ts';

const SIGNATURES = ['method_signature', 'abstract_method_signature', 'function_signature', 'function_type'];
const CLASSES = ['class_declaration', 'abstract_class_declaration', 'class', 'interface_declaration'];

const WAITS = /\b(await|throw|return [^;\n]*\()/;

/** What an inner function awaits is that function's business. */
function waits(fn: Node, body: Node): boolean {
  const [own = '', inner] = body.text.split(/\basync\b/, 2);
  if (inner === undefined || WAITS.test(own)) return WAITS.test(own);
  const kinds = ['await_expression', 'throw_statement', 'return_statement', 'for_in_statement'];
  return kinds.some((kind) => ownNodes(fn, kind).some(({ text }) => WAITS.test(text)));
}

function promisedBy(fn: Node): Promised | undefined {
  const { text } = fn;
  if (/^[^(]*\*/.test(text)) return undefined;
  const body = fn.field('body');
  const catches = /\bcatch\b/.test(text);
  if (isAsync(fn)) return { waits: !body?.is('statement_block') || waits(fn, body), catches };
  return text.includes('Promise<') && /^:?\s*Promise<[^|]*>$/.test(fn.field('return_type')?.text ?? '')
    ? { waits: true, catches }
    : undefined;
}

/** The class or interface in an annotation such as `: Repository<User>` or `: Mailer | null`. */
export function typeNamed(annotation: Node | undefined): Reference | undefined {
  const name = /^:\s*([A-Z][\w.]*)(<.*>)?(\s*\|\s*(null|undefined))*$/s.exec(annotation?.text ?? '')?.[1];
  return name ? { name } : undefined;
}

/** What a variable, a field or a property stands for. */
export function definitionOf(holder: Node): Definition {
  const annotation = holder.field('type');
  const value =
    holder.is('variable_declarator', 'pair') || holder.kind.endsWith('field_definition')
      ? holder.field('value')
      : holder;
  const fn = [value, annotation?.children[0]].find((node) => node?.is(...FUNCTIONS, ...SIGNATURES));
  if (fn) return { promised: /^(static )?[gs]et \w/.test(fn.text) ? undefined : promisedBy(fn) };
  if (value?.is('new_expression')) return { is: { name: value.field('constructor')?.text ?? '' } };
  if (value?.is('identifier')) return { is: { name: value.text } };
  const from =
    value?.text.startsWith('require(') && value.is('call_expression') && argumentsOf(value)[0]?.text.slice(1, -1);
  return { is: from ? { from, name: '' } : typeNamed(annotation) };
}

/** The names of a module. The members of a class or an object are read only when they are asked for. */
class Outline {
  readonly passesOn: string[] = [];
  private readonly named = new Map<string, Node | Definition>();

  constructor(root: Node) {
    for (const statement of root.children) {
      if (statement.is('import_statement')) this.addImport(statement);
      else if (statement.is('export_statement')) this.addExport(statement);
      else this.addDeclaration(statement);
    }
  }

  get(name: string): Definition | undefined {
    const [first = '', member, deeper] = name.split('.');
    if (deeper !== undefined) return undefined;
    const found = member === undefined ? this.named.get(first) : this.membersOf(first).get(member);
    return found && ('kind' in found ? this.describe(found) : found);
  }

  names(): string[] {
    return [...this.named.keys()].flatMap((name) => [
      name,
      ...[...this.membersOf(name).keys()].map((member) => `${name}.${member}`),
    ]);
  }

  private readonly describe = memoize((node: Node): Definition => {
    if (!node.is(...CLASSES)) return definitionOf(node);
    const heritage = node.children.find((child) => child.is('class_heritage', 'extends_type_clause'));
    const name = /^extends\s+([\w.]+)/.exec(heritage?.text ?? '')?.[1];
    return name ? { is: { name } } : {};
  });

  private readonly membersOf = memoize((name: string): Map<string, Node> => {
    const owner = this.named.get(name);
    const body =
      owner && 'kind' in owner
        ? owner.is(...CLASSES)
          ? owner.field('body')
          : (owner.field('value') ?? owner)
        : undefined;
    if (!body?.is('class_body', 'interface_body', 'object_type', 'object')) return new Map();
    // In TypeScript, a constructor's parameters can declare fields.
    const members = body.children.flatMap((member) =>
      /^(\w+ )?constructor\(/.test(member.text) ? (member.field('parameters')?.children ?? []) : member,
    );
    const nameOf = (member: Node): string =>
      (member.field('name') ?? member.field('key') ?? member.field('pattern') ?? member.field('property'))?.text ?? '';
    return new Map(members.map((member) => [nameOf(member), member]));
  });

  private addImport(statement: Node): void {
    const from = statement.field('source')?.text.slice(1, -1);
    for (const part of statement.children.find((child) => child.is('import_clause'))?.children ?? []) {
      if (part.is('named_imports')) this.addSpecifiers(part, from);
      else
        this.named.set(part.text.replace(/.*\s/, ''), { is: { from, name: part.is('identifier') ? 'default' : '' } });
    }
  }

  private addSpecifiers(list: Node, from: string | undefined): void {
    for (const { text } of list.children) {
      const [name = '', alias = name] = text.replace(/^type\s+/, '').split(/\s+as\s+|:\s*/);
      if (from || alias !== name) this.named.set(alias, { is: { from, name } });
    }
  }

  private addExport(statement: Node): void {
    const [declaration, value] = [statement.field('declaration'), statement.field('value')];
    if (value) this.named.set('default', value);
    else if (declaration) {
      this.addDeclaration(declaration);
      const isDefault = /\bdefault\s+$/.test(statement.text.slice(0, declaration.start - statement.start));
      if (isDefault) this.named.set('default', { is: { name: declaration.field('name')?.text ?? '' } });
    } else {
      const from = statement.field('source')?.text.slice(1, -1);
      const [list] = statement.children;
      if (list?.is('export_clause')) this.addSpecifiers(list, from);
      else if (list?.is('namespace_export')) this.named.set(list.text.replace(/.*\s/, ''), { is: { from, name: '' } });
      else if (from) this.passesOn.push(from);
    }
  }

  private addDeclaration(statement: Node): void {
    const exported = /^(?:module\.)?exports\.(\w+) = /.exec(statement.text)?.[1];
    const value = exported && statement.children[0]?.field('right');
    if (exported && value && value.text !== exported) this.named.set(exported, value);
    for (const node of statement.is('lexical_declaration', 'variable_declaration') ? statement.children : [statement]) {
      const name = node.field('name');
      const from = name?.is('object_pattern') && definitionOf(node).is?.from;
      if (name && from) this.addSpecifiers(name, from);
      else if (name) this.named.set(name.text, node);
    }
  }
}

const outlines = new WeakMap<Node, Outline>();

export function outlineOf(file: ParsedFile): Outline {
  const { root } = file.tree();
  const outline = outlines.get(root) ?? new Outline(root);
  outlines.set(root, outline);
  return outline;
}

export function describeModule(file: ParsedFile): ModuleSummary {
  const outline = outlineOf(file);
  return { definitions: outline.names().map((name) => [name, outline.get(name) ?? {}]), passesOn: outline.passesOn };
}
