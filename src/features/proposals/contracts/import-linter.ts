import { isRecord, stringsAt, valueAt } from '../../../core/documents/document.ts';
import { parseToml } from '../../../core/documents/toml.ts';
import type { ProjectFiles } from '../../../core/workspace/project-files.ts';
import { compact, ruleId } from '../../prose/draft.ts';
import type { Rule } from '../../rules/schema.ts';
import { type Converter, converted, pythonGlob, pythonPath, Unsupported } from './contract.ts';

type Section = Record<string, unknown>;

/** The sections of an INI file as Python reads one: an indented line continues the value above it. */
function sectionsOf(text: string): Map<string, Section> {
  const parts = text.replace(/^\s*[#;].*$/gm, '').split(/^\[(.+)\]\s*$/m);
  const entriesOf = (body = ''): [string, string[]][] =>
    [...body.matchAll(/^([\w-]+) *[=:]((?:.|\r?\n(?=\s))*)/gm)].map(([, key = '', value = '']) => [
      key,
      value.trim().split(/\s*\n\s*/),
    ]);
  return new Map(
    parts.flatMap((name, index) => (index % 2 === 1 ? [[name, Object.fromEntries(entriesOf(parts[index + 1]))]] : [])),
  );
}

function settingsOf(text: string, path: string): { settings: unknown; contracts: Section[] } {
  if (path.endsWith('.toml')) {
    const settings = valueAt(parseToml(text, path).value, ['tool', 'importlinter']);
    return { settings, contracts: [valueAt(settings, ['contracts'])].flat().filter(isRecord) };
  }
  const sections = sectionsOf(text);
  return {
    settings: sections.get('importlinter'),
    contracts: [...sections].filter(([name]) => name.startsWith('importlinter:')).map(([, section]) => section),
  };
}

const isSet = (section: unknown, key: string, value = 'true'): boolean =>
  String(valueAt(section, [key])).toLowerCase() === value;

class Contract {
  private readonly section: Section;
  private readonly project: ProjectFiles;

  constructor(section: Section, project: ProjectFiles) {
    this.section = section;
    this.project = project;
  }

  list(key: string): string[] {
    return stringsAt(this.section, [key]).filter(Boolean);
  }

  /** A module with all below it. Other people's packages keep their names. */
  package(module: string): string {
    const path = pythonPath(module, this.project);
    return path ? pythonGlob(path, this.project) : module;
  }

  /** A module's own file, without its submodules. */
  exact(module: string): string {
    const path = pythonPath(module, this.project);
    if (!path || path.endsWith('/**')) return path ? `${path}/*.py` : module;
    if (path.includes('*')) return `${path}{.py,/__init__.py}`;
    return this.project.files.has(`${path}.py`) ? `${path}.py` : `${path}/__init__.py`;
  }

  modules(key: string): string[] {
    return this.list(key).map((module) =>
      isSet(this.section, 'as_packages', 'false') ? this.exact(module) : this.package(module),
    );
  }

  exceptions(): Pick<Rule, 'exceptImports'> {
    const entries = this.list('ignore_imports').map((entry) =>
      entry
        .split('->')
        .map((module) => this.exact(module.trim()))
        .join(' -> '),
    );
    return entries.length > 0 ? { exceptImports: entries } : {};
  }

  /** In a layer, `a | b` must not import each other, `a : b` may, and `(a)` need not exist. */
  layers(container: string | undefined): Omit<Rule, 'id'>[] {
    const folderOf = (name: string): string =>
      this.package([container, name.replace(/[()]/g, '').trim()].filter(Boolean).join('.')).replace(/\/\*\*$/, '');
    const isThere = (name: string): boolean =>
      !name.includes('(') || this.project.folders.has(folderOf(name)) || this.project.files.has(folderOf(name));
    const layers = this.list('layers').map((layer) => ({
      isApart: layer.includes('|'),
      folders: layer.split(/[|:]/).filter(isThere).map(folderOf),
    }));
    const present = layers.filter(({ folders }) => folders.length > 0).map(({ folders }) => compact(folders));
    const apart = layers.filter(({ isApart, folders }) => isApart && folders.length > 1);
    return [
      ...(present.length > 1 ? [{ layers: present }] : []),
      ...apart.map(({ folders }) => ({ independent: folders })),
    ].map((kind) => ({ ...kind, transitive: true }));
  }

  containers(): (string | undefined)[] {
    const named = this.list('containers').flatMap((module) => {
      const above = module.endsWith('.*') && pythonPath(module.slice(0, -2), this.project);
      if (module.includes('*') && !above)
        throw new Unsupported(`The container ${module} has a wildcard that is not at its end.`);
      const below = [...this.project.files].flatMap(
        (path) =>
          (path.startsWith(`${above}/`) && /^\/([^/]+)\/__init__\.py$/.exec(path.slice(String(above).length))?.[1]) ||
          [],
      );
      return above ? below.map((name) => module.replace('*', name)) : module;
    });
    return named.length > 0 ? named : [undefined];
  }

  kinds(): Omit<Rule, 'id'>[] {
    const [type] = this.list('type');
    if (type === 'layers') return this.containers().flatMap((container) => this.layers(container));
    if (type === 'independence')
      return [{ independent: this.modules('modules').map((glob) => glob.replace(/\/\*\*$/, '')), transitive: true }];
    if (type === 'protected') {
      const hidden = this.modules('protected_modules');
      return [
        {
          in: compact(hidden.map((glob) => glob.replace(/^(src\/)?([^/]+).*/, '$1$2/**'))),
          except: [...this.modules('allowed_importers'), ...hidden],
          'forbid-import': compact(hidden),
        },
      ];
    }
    if (type !== 'forbidden') throw new Unsupported(`Bylaw has no rule like the contract type "${type}".`);
    const transitive = !isSet(this.section, 'allow_indirect_imports');
    return [
      {
        in: compact(this.modules('source_modules')),
        'forbid-import': compact(this.modules('forbidden_modules')),
        ...(transitive && { transitive }),
      },
    ];
  }
}

export const importLinter: Converter = {
  tool: 'import-linter',
  files: ['.importlinter', 'setup.cfg', 'pyproject.toml'],
  sign: 'importlinter',
  convert({ text, path }, project) {
    if (!text.includes('importlinter')) return undefined;
    const { settings, contracts } = settingsOf(text, path);
    const types = isSet(settings, 'exclude_type_checking_imports') && ({ typeImports: 'ignore' } as const);
    return contracts.flatMap((section) => {
      const contract = new Contract(section, project);
      const [name = 'contract'] = contract.list('name');
      const own = converted(name, () =>
        contract
          .kinds()
          .map((kind) => ({ id: ruleId(name), ...kind, ...contract.exceptions(), ...types, message: name })),
      );
      return isSet(section, 'exhaustive')
        ? [own, { name, unsupported: 'Its layers are converted, but not that they are exhaustive.' }]
        : own;
    });
  },
};
