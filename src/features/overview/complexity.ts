import { mapConcurrently } from '../../core/async.ts';
import { skip } from '../../core/scope.ts';
import { functionsFact } from '../../languages/facts/built-in.ts';
import { FactReader } from '../../languages/facts/reader.ts';
import { languageOfFile, syntaxOf } from '../../languages/index.ts';
import type { FunctionSize } from '../../languages/measure/measures.ts';
import type { SourceFile, Survey } from './survey.ts';

/** McCabe's bound: a function below it is no reason to refactor, however often it changes. */
export const COMPLEX = 10;

export const hasComplexity = (path: string): boolean => syntaxOf(languageOfFile(path)) !== undefined;

/** The functions of each file whose language can be measured. */
export async function functionsOf(
  { scope, read }: Survey,
  sources: readonly SourceFile[],
): Promise<Map<string, FunctionSize[]>> {
  const facts = new FactReader(scope);
  const measure = async ({ path }: SourceFile): Promise<[string, FunctionSize[]][]> => {
    const file = read(path);
    if (!file || !hasComplexity(path)) return [];
    try {
      return [[path, await facts.get(functionsFact, file, null)]];
    } catch (error) {
      scope.warn?.(`${path} was not measured. ${skip(path, error).reason}`);
      return [];
    }
  };
  const measured = await mapConcurrently(sources, measure, scope);
  await facts.save();
  return new Map(measured.flat());
}
