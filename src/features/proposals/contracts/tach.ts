import { posix } from 'node:path';
import { isRecord, stringsAt, valueAt } from '../../../core/documents/document.ts';
import { parseToml } from '../../../core/documents/toml.ts';
import { compact, ruleId } from '../../prose/draft.ts';
import { type Converter, converted, pythonGlob, pythonPath, Unsupported } from './contract.ts';

interface Module {
  name: string;
  glob?: string;
  entry: Record<string, unknown>;
}

/** A dependency is a name, or `{ path = "name" }`. */
function namesAt(entry: unknown, key: string): string[] | undefined {
  const list = valueAt(entry, [key]);
  return Array.isArray(list) ? list.map((each) => String(isRecord(each) ? each.path : each)) : undefined;
}

function mayImport({ entry: own }: Module, { name, entry }: Module, layers: readonly string[]): boolean {
  const [from, to] = [own, entry].map(({ layer }) => layers.indexOf(String(layer)));
  const visibility = namesAt(entry, 'visibility');
  const isNamed = (patterns: string[] | undefined, module: string): boolean =>
    patterns?.some((each) => each === module || (each.endsWith('*') && module.startsWith(each.replace(/\*+$/, '')))) ===
    true;
  if (isNamed(namesAt(own, 'cannot_depend_on'), name) || (visibility && !isNamed(visibility, String(own.path))))
    return false;
  // Between layers, the order alone decides.
  if (from !== undefined && to !== undefined && from >= 0 && to >= 0 && from !== to) return from < to;
  return entry.utility === true || !namesAt(own, 'depends_on') || isNamed(namesAt(own, 'depends_on'), name);
}

export const tach: Converter = {
  tool: 'tach',
  files: ['tach.toml'],
  sign: 'modules',
  convert({ text, path }, project) {
    if (posix.basename(path) !== 'tach.toml') return undefined;
    const { value } = parseToml(text, path);
    const roots = [...stringsAt(value, ['source_roots']), '.'].map((root) =>
      root === '.' ? '' : `${posix.normalize(root).replace(/\/$/, '')}/`,
    );
    const modules = [valueAt(value, ['modules'])]
      .flat()
      .filter(isRecord)
      .flatMap((entry) =>
        [...stringsAt(entry, ['path']), ...stringsAt(entry, ['paths'])].map((name): Module => {
          const found = name.includes('*') ? undefined : pythonPath(name, project, roots);
          return { name, glob: found && pythonGlob(found, project), entry: { ...entry, path: name } };
        }),
      );
    const layers = [valueAt(value, ['layers']) ?? []]
      .flat()
      .map((layer) => String(isRecord(layer) ? layer.name : layer));
    const types = valueAt(value, ['ignore_type_checking_imports']) !== false && ({ typeImports: 'ignore' } as const);
    const isBelow = (inner: Module, outer: Module): boolean => inner.name.startsWith(`${outer.name}.`);
    const rules = modules
      .filter(({ entry }) => entry.unchecked !== true)
      .map((own) =>
        converted(own.name, () => {
          if (!own.glob) throw new Unsupported(`The module ${own.name} is no file or folder of the project.`);
          const forbidden = modules.filter((other) => other !== own && other.glob && !mayImport(own, other, layers));
          const inside = modules.filter(
            (other) =>
              !forbidden.includes(other) &&
              forbidden.some((outer) => isBelow(other, outer)) &&
              !forbidden.some((inner) => isBelow(inner, other)),
          );
          const nested = modules.flatMap((other) => (isBelow(other, own) && other.glob) || []);
          const entries = [...forbidden.map(({ glob }) => String(glob)), ...inside.map(({ glob }) => `!${glob}`)];
          const place = { in: own.glob, ...(nested.length > 0 && { except: compact(nested) }) };
          return forbidden.length > 0
            ? [{ id: ruleId(own.name, 'imports'), ...place, 'forbid-import': compact(entries), ...types }]
            : [];
        }),
      );
    const interfaces = [valueAt(value, ['interfaces']) ?? []].flat().map((entry) => ({
      name: `the interface of ${stringsAt(entry, ['from']).join(', ') || 'all modules'}`,
      unsupported: 'It lists names, and public-interface lists files.',
    }));
    return [...rules, ...interfaces];
  },
};
