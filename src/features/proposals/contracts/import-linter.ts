import picomatch from 'picomatch';
import { isRecord, stringsAt, valueAt } from '../../../core/documents/document.ts';
import { iniSections } from '../../../core/documents/ini.ts';
import { parseToml } from '../../../core/documents/toml.ts';
import { oneLine } from '../../../core/strings.ts';
import type { ProjectFiles } from '../../../core/workspace/project-files.ts';
import { compact, ruleId } from '../../prose/draft.ts';
import type { Rule } from '../../rules/schema.ts';
import { type Converter, converted, pythonGlob, pythonPath, Unsupported } from './contract.ts';

type Section = Record<string, unknown>;

function settingsOf(text: string, path: string): { settings: unknown; contracts: Section[] } {
  if (path.endsWith('.toml')) {
    const { value } = parseToml(text, path);
    const settings = valueAt(value, ['tool', 'importlinter']) ?? (path.endsWith('pyproject.toml') ? {} : value);
    return { settings, contracts: [valueAt(settings, ['contracts'])].flat().filter(isRecord) };
  }
  const sections = iniSections(text);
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

  module(name: string): string {
    return isSet(this.section, 'as_packages', 'false') ? this.exact(name) : this.package(name);
  }

  modules(key: string): string[] {
    return this.list(key).map((name) => this.module(name));
  }

  exceptions(): Pick<Rule, 'exceptImports'> {
    const entries = ['ignore_imports', 'ignored_imports', 'allowed_imports']
      .flatMap((key) => this.list(key))
      .map((entry) =>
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

  /** Today's modules that the entries stand for, where `*` is one level and `**` any number. */
  expanded(key: string): string[] {
    return this.list(key).flatMap((module) => {
      const path = module.includes('*') && pythonPath(module, this.project);
      if (!path) return module;
      const matches = picomatch(path.replaceAll('**', '*/**'));
      return [...this.project.files]
        .flatMap((file) => /^(.*?)(\/__init__)?\.py$/.exec(file)?.[1] ?? [])
        .filter((each) => matches(each))
        .map((each) => each.slice(path.length - module.length).replaceAll('/', '.'));
    });
  }

  containers(): (string | undefined)[] {
    if (this.list('containers').length === 0) return [undefined];
    return this.expanded('containers').filter((module) => !this.package(module).endsWith('.py'));
  }

  /** Where a source and a forbidden package overlap, imports inside the smaller are free. */
  bans(): Omit<Rule, 'id'>[] {
    const [sources, forbidden] = [this.expanded('source_modules'), this.expanded('forbidden_modules')];
    const holds = (outer: string, inner: string): boolean =>
      outer === inner || (inner.startsWith(`${outer}.`) && !isSet(this.section, 'as_packages', 'false'));
    if (!sources.some((source) => forbidden.some((other) => holds(source, other) || holds(other, source))))
      return [
        { in: compact(this.modules('source_modules')), 'forbid-import': compact(this.modules('forbidden_modules')) },
      ];
    return sources.flatMap((source) => {
      const own = this.module(source);
      const outside = forbidden.filter((other) => !holds(source, other));
      const spared = outside.some((other) => holds(other, source)) ? [`!${own}`] : [];
      const banned = [...outside.map((other) => this.module(other)), ...spared];
      const inside = forbidden.filter((other) => other !== source && holds(source, other));
      return [
        ...(banned.length > 0 ? [{ in: own, 'forbid-import': compact(banned) }] : []),
        ...inside.map((other) => ({ in: own, except: this.module(other), 'forbid-import': this.module(other) })),
      ];
    });
  }

  kinds(roots: readonly string[]): Omit<Rule, 'id'>[] {
    const [type] = this.list('type');
    if (type === 'layers') return this.containers().flatMap((container) => this.layers(container));
    if (type === 'independence')
      return [{ independent: this.modules('modules').map((glob) => glob.replace(/\/\*\*$/, '')), transitive: true }];
    if (type === 'protected') {
      const hidden = this.modules('protected_modules');
      return [
        {
          in: compact(roots.map((root) => this.package(root))),
          except: [...this.modules('allowed_importers'), ...hidden],
          'forbid-import': compact(hidden),
        },
      ];
    }
    if (type !== 'forbidden') throw new Unsupported(`Bylaw has no rule like the contract type "${type}".`);
    const transitive = !isSet(this.section, 'allow_indirect_imports');
    return this.bans().map((ban) => ({ ...ban, ...(transitive && { transitive }) }));
  }
}

export const importLinter: Converter = {
  tool: 'import-linter',
  files: ['.importlinter', 'setup.cfg', 'pyproject.toml', 'importlinter.toml'],
  sign: 'root_package',
  convert({ text, path }, project) {
    if (!text.includes('root_package')) return undefined;
    const { settings, contracts } = settingsOf(text, path);
    const types = isSet(settings, 'exclude_type_checking_imports') && ({ typeImports: 'ignore' } as const);
    return contracts.flatMap((section) => {
      const contract = new Contract(section, project);
      const [name = 'contract'] = contract.list('name');
      const message = oneLine(contract.list('broken_contract_guidance').join(' ')) || name;
      const own = converted(name, () =>
        contract
          .kinds([...stringsAt(settings, ['root_package']), ...stringsAt(settings, ['root_packages'])])
          .map((kind) => ({ id: ruleId(name), ...kind, ...contract.exceptions(), ...types, message })),
      );
      return isSet(section, 'exhaustive')
        ? [own, { name, unsupported: 'Its layers are converted, but not that they are exhaustive.' }]
        : own;
    });
  },
};
