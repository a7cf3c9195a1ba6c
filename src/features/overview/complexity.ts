import { mapConcurrently } from '../../core/async.ts';
import { skip } from '../../core/scope.ts';
import { defineFileCache } from '../../core/workspace/file-cache.ts';
import { languageOfFile } from '../../languages/index.ts';
import { isMeasured, measureCode } from '../../languages/measure/measures.ts';
import { canScan, type FunctionFacts, scanFunctions } from './scan-functions.ts';
import type { SourceFile, Survey } from './survey.ts';

/** McCabe's bound: a function below it is no reason to refactor, however often it changes. */
export const COMPLEX = 10;

const cache = defineFileCache<FunctionFacts[]>('functions');

export const hasComplexity = (path: string): boolean => isMeasured(languageOfFile(path)) || canScan(path);

/** The functions of each file whose language can be measured. */
export async function functionsOf(
  { scope, read, files }: Survey,
  sources: readonly SourceFile[],
): Promise<Map<string, FunctionFacts[]>> {
  const known = cache(scope.workspace.root);
  const measure = async ({ path }: SourceFile): Promise<[string, FunctionFacts[]][]> => {
    const language = languageOfFile(path);
    const file = read(path);
    if (!file || !hasComplexity(path)) return [];
    const compute = async (): Promise<FunctionFacts[]> => {
      if (!isMeasured(language)) return scanFunctions(path, file.text);
      return (await measureCode({ text: file.text, language }, { signal: scope.signal })).functions.map(
        ({ name, className, line, endLine, complexity }) => ({
          name: className ? `${className}.${name}` : name,
          line,
          lines: endLine - line + 1,
          complexity,
        }),
      );
    };
    try {
      return [[path, await known.get(path, file.hash, compute)]];
    } catch (error) {
      scope.warn?.(`${path} was not measured. ${skip(path, error).reason}`);
      return [];
    }
  };
  const measured = await mapConcurrently(sources, measure, scope);
  await known.save(new Set(files));
  return new Map(measured.flat());
}
