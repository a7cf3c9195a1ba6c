import { builtinModules } from 'node:module';
import { lazy } from '../../core/async.ts';
import { readDataWords } from '../../core/package.ts';
import { type Scope, skip } from '../../core/scope.ts';
import type { ProjectFiles } from '../../core/workspace/project-files.ts';
import { namesFact } from '../../languages/facts/built-in.ts';
import { factsOf, withFacts } from '../../languages/facts/reader.ts';
import { importLanguageOf, languageOfFile, syntaxOf } from '../../languages/index.ts';
import { type Edge, ImportGraph } from '../inventory/imports/graph.ts';
import { technologyNamed } from '../inventory/technologies.ts';
import type { Contents } from '../memory/recall.ts';

/** A shorter name is in too many texts. */
const SHORTEST = 3;

const standardModules = lazy(() => new Set([...readDataWords('python-standard-modules.txt'), ...builtinModules]));

/** `celery` for `celery.result`, `prisma` for `@prisma/client`, and `gin` for `github.com/gin-gonic/gin`. */
function packageOf({ specifier, from }: Edge): Contents['packages'][number] {
  const parts = specifier
    .toLowerCase()
    .replace(/^(node:|@|<)/, '')
    .split(from.endsWith('.go') ? '/' : /[./:>]/);
  const name = (from.endsWith('.go') ? parts.findLast((part) => !/^v\d+$/.test(part)) : parts[0]) ?? '';
  const technology = technologyNamed(name);
  // Of other languages' packages nothing tells whether they are standard, so only known technologies count unquoted.
  const isListed = /^(python|javascript|typescript)$/.test(importLanguageOf(from) ?? '');
  return { name, isWord: standardModules().has(name) || (technology?.isWord ?? !isListed) };
}

/** What a lesson can name of a source file beside its path. A file that cannot be read has nothing. */
export function contentsOf(path: string, outer: Scope, project: ProjectFiles): Promise<Contents | undefined> {
  return withFacts(outer, async (scope) => {
    try {
      const graph = new ImportGraph(scope, project);
      const file = scope.workspace.read(path);
      const [defined] = await Promise.all([
        syntaxOf(languageOfFile(path)) ? factsOf(scope).get(namesFact, file, null) : [],
        graph.load([path]),
      ]);
      const edges = graph.importsOf(path);
      const outside = edges.filter(({ targets, missing }) => targets.length === 0 && !missing);
      const symbols = [...defined, ...edges.flatMap(({ names = [] }) => names)];
      return {
        symbols: new Set(symbols.filter(({ length }) => length >= SHORTEST)),
        imported: edges.flatMap(({ targets }) => targets),
        packages: outside.map(packageOf).filter(({ name }) => name.length >= SHORTEST),
      };
    } catch (error) {
      skip(path, error);
      return undefined;
    }
  });
}
