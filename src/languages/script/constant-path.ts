import { posix } from 'node:path';
import type { CallExpression, NewExpression, Node } from 'oxc-parser';

/** Stands for the project's root in a path that the config makes absolute. */
export const ROOT = '/\0';
const MOST_STEPS = 500;

type Arguments = ReadonlyMap<string, string | undefined>;

export function nameOf(node: Node | null | undefined): string {
  if (node?.type === 'Identifier') return node.name;
  if (node?.type === 'MemberExpression') return nameOf(node.property);
  return node?.type === 'Literal' ? String(node.value) : '';
}

/** Works out the paths that a config builds from literals, `path` functions and its own constants and helpers. */
export class ConstantPaths {
  private readonly file: string;
  private readonly declared: ReadonlyMap<string, Node>;
  private steps = 0;

  constructor(path: string, declared: ReadonlyMap<string, Node>) {
    this.file = posix.join(ROOT, path);
    this.declared = declared;
  }

  /** The text that an expression gives, if that is certain without running it. */
  textOf(node: Node | undefined): string | undefined {
    this.steps = 0;
    return this.evaluate(node, new Map());
  }

  private evaluate(node: Node | null | undefined, given: Arguments): string | undefined {
    if (!node || this.steps++ > MOST_STEPS) return undefined;
    switch (node.type) {
      case 'Literal':
        return typeof node.value === 'string' ? node.value : undefined;
      case 'TemplateLiteral':
        return this.all(node.expressions, given)?.reduce(
          (text, part, index) => text + part + node.quasis[index + 1]?.value.raw,
          node.quasis[0]?.value.raw ?? '',
        );
      case 'BinaryExpression':
        return node.operator === '+' ? this.all([node.left, node.right], given)?.join('') : undefined;
      case 'Identifier':
        return given.has(node.name)
          ? given.get(node.name)
          : (this.ownPlace(node.name) ?? this.evaluate(this.declared.get(node.name), new Map()));
      case 'MemberExpression':
        if (node.object.type === 'MetaProperty') return this.ownPlace(nameOf(node));
        return /^(pathname|href)$/.test(nameOf(node)) ? this.evaluate(node.object, given) : undefined;
      case 'CallExpression':
      case 'NewExpression':
        return this.call(node, given);
      case 'BlockStatement':
        return this.evaluate(
          node.body.find((statement) => statement.type === 'ReturnStatement'),
          given,
        );
      case 'ReturnStatement':
        return this.evaluate(node.argument, given);
      default:
        return undefined;
    }
  }

  private ownPlace(name: string): string | undefined {
    if (/^(__)?dirname$/.test(name)) return posix.dirname(this.file);
    return /^(url|(__)?filename)$/.test(name) && !this.declared.has(name) ? this.file : undefined;
  }

  private all(nodes: readonly Node[], given: Arguments): string[] | undefined {
    const parts = nodes.map((node) => this.evaluate(node, given));
    return parts.every((part) => part !== undefined) ? parts : undefined;
  }

  private call({ callee, arguments: nodes }: CallExpression | NewExpression, given: Arguments): string | undefined {
    const parts = this.all(nodes, given);
    const helper = callee.type === 'Identifier' ? this.declared.get(callee.name) : undefined;
    if (helper && 'params' in helper && 'body' in helper)
      return this.evaluate(
        helper.body,
        new Map(helper.params.map((parameter, index) => [nameOf(parameter), parts?.[index]])),
      );
    if (!parts) return undefined;
    const [first = '', second] = parts;
    const name = nameOf(callee);
    // A config is run from its own folder.
    if (name === 'resolve' || name === 'cwd') return posix.resolve(posix.dirname(this.file), ...parts);
    if (name === 'join') return posix.join(...parts);
    if (name === 'dirname') return posix.dirname(first);
    if (name === 'URL')
      return posix.join(second?.endsWith('/') ? second : posix.dirname(second ?? ''), first.replace(/^\.\.?$/, '$&/'));
    return /^(fileURLToPath|normalizePath|normalize|realpathSync)$/.test(name) ? first : undefined;
  }
}
