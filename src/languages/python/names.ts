import { memoize } from 'es-toolkit';
import * as z from 'zod';
import { lazy } from '../../core/async.ts';
import { readDataTable } from '../../core/package.ts';

const words = z.string().transform((text) => text.trim().split(/\s+/));
const schema = z.object({ modules: words, members: z.record(z.string(), words), inertModules: words });

interface PythonNames {
  /** The qualified name that a fragment means by a name that it never defines. */
  assumedImport(name: string, text: string): string | undefined;
  /** Matches the words by which code can reach a top-level module, with or without importing it. */
  spellingsOf(module: string): RegExp;
  /** Whether importing this standard module has no effect but to bind its name. */
  isInert(module: string): boolean;
}

export const pythonNames = lazy((): PythonNames => {
  const path = 'python/names.yaml';
  const { modules, members, inertModules } = schema.parse(readDataTable(path));
  const assumed = new Map([
    ...modules.map((name) => [name, name] as const),
    ...Object.entries(members).flatMap(([module, names]) => names.map((name) => [name, `${module}.${name}`] as const)),
  ]);
  const inert = new Set(inertModules);
  return {
    // `datetime` is both a module and its best-known class.
    assumedImport: (name, text) =>
      name === 'datetime' && /\bdatetime\.(datetime|timedelta|timezone|UTC)\b/.test(text) ? name : assumed.get(name),
    spellingsOf: memoize((module: string) => {
      const names = [...assumed].flatMap(([name, qualified]) => (qualified.startsWith(`${module}.`) ? name : []));
      return new RegExp(`\\b(${[module, ...names].join('|')})\\b`);
    }),
    isInert: (module) => inert.has(module),
  };
});
