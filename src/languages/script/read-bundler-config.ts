import { posix } from 'node:path';
import { type Node, type ObjectPropertyKind, parseSync, Visitor } from 'oxc-parser';
import type { ParsedFile } from '../language.ts';
import type { BundlerConfig } from './bundler-config.ts';
import { ConstantPaths, nameOf, ROOT } from './constant-path.ts';

type Property = Extract<ObjectPropertyKind, { type: 'Property' }>;

/** Under these keys stand the mocks of tests, which are not what the program imports. */
const FOR_TESTS = /^(test|jest)$/;

function propertiesOf(node: Node | undefined): Property[] {
  return node?.type === 'ObjectExpression' ? node.properties.filter((property) => property.type === 'Property') : [];
}

/** The name that a regular expression such as `/^@shop\/(.*)/` stands for. It is read, never matched. */
function nameInRegex(pattern: string): { name: string; exact: boolean } | undefined {
  const [, name, rest = ''] = /^\^?((?:[\w@~#/-]|\\[/.$@-])+?)(\$|\(\.[*+]\??\)\$?|\(\?=\\\/\)|)$/.exec(pattern) ?? [];
  return name ? { name: name.replaceAll('\\', ''), exact: rest === '$' } : undefined;
}

class ConfigReader {
  readonly config: BundlerConfig = { aliases: [], folders: {} };
  private readonly path: string;
  private readonly declared: ReadonlyMap<string, Node>;
  private readonly constants: ConstantPaths;

  constructor(path: string, declared: ReadonlyMap<string, Node>) {
    this.path = path;
    this.declared = declared;
    this.constants = new ConstantPaths(path, declared);
  }

  addSetting(key: string, written: Node): void {
    const value = (written.type === 'Identifier' && this.declared.get(written.name)) || written;
    if (key === 'root' || key === 'srcDir' || key === 'lib' || key === 'modules')
      this.config.folders[key] ??= this.pathsOf(value, true);
    if (key !== 'alias') return;
    for (const property of propertiesOf(value)) this.addAlias(property.key, property.value);
    for (const entry of value.type === 'ArrayExpression' ? value.elements : []) {
      const fields = new Map(propertiesOf(entry ?? undefined).map(({ key, value }) => [nameOf(key), value]));
      this.addAlias(fields.get('find'), fields.get('replacement'));
    }
  }

  addAlias(key: Node | undefined, value: Node | undefined): void {
    // webpack marks an exact name with "$", and SvelteKit what lies below one with "/*".
    const written =
      key && 'regex' in key
        ? nameInRegex(key.regex.pattern)
        : { name: nameOf(key).replace(/.\$$/, (end) => end[0] ?? ''), exact: /.\$$/.test(nameOf(key)) };
    const paths = this.pathsOf(value, posix.basename(this.path).startsWith('svelte'));
    if (written?.name && paths.length > 0)
      this.config.aliases.push({ ...written, name: written.name.replace(/\/\*?$/, ''), paths });
  }

  /** A bare name, as in `react: "preact/compat"`, is a package, unless the setting takes only paths. */
  private pathsOf(node: Node | undefined, takesBarePaths: boolean): string[] {
    return (node?.type === 'ArrayExpression' ? node.elements : [node]).flatMap((element) => {
      const text = this.constants.textOf(element ?? undefined)?.replace(/\/?(\*|\$1)$/, '');
      if (text === undefined || !(takesBarePaths || /^[./]/.test(text))) return [];
      // To Vite, "/src" starts at its root.
      const path = text.startsWith(ROOT) ? posix.relative(ROOT, text) : posix.join(posix.dirname(this.path), text);
      return path.includes('node_modules') ? [] : path.replace(/\/$/, '') || '.';
    });
  }
}

export function readBundlerConfig({ path, text }: ParsedFile): BundlerConfig {
  const declared = new Map<string, Node>();
  const settings: Property[] = [];
  const assigned: [Node | undefined, Node | undefined][] = [];
  const isAliasTable = (node: Node): boolean => node.type === 'MemberExpression' && nameOf(node.object) === 'alias';
  const tables: Node[] = [];
  new Visitor({
    VariableDeclarator: ({ id, init }) => void (init && declared.set(nameOf(id), init)),
    FunctionDeclaration: (node) => void declared.set(nameOf(node.id), node),
    ObjectExpression: (node) => void settings.push(...propertiesOf(node)),
    AssignmentExpression({ left, right }) {
      if (isAliasTable(left) && 'property' in left) assigned.push([left.property, right]);
      else if (nameOf(left) === 'alias') tables.push(right);
    },
    CallExpression({ callee, arguments: [name, value] }) {
      if (isAliasTable(callee) && nameOf(callee) === 'set') assigned.push([name, value]);
    },
  }).visit(parseSync(path, text).program);
  declared.delete('');

  const reader = new ConfigReader(path, declared);
  const forTests = settings.filter(({ key }) => FOR_TESTS.test(nameOf(key)));
  for (const { key, value, start } of settings) {
    if (!forTests.some((outer) => outer.start < start && start < outer.end)) reader.addSetting(nameOf(key), value);
  }
  for (const table of tables) reader.addSetting('alias', table);
  for (const [name, value] of assigned) reader.addAlias(name, value);
  return reader.config;
}
