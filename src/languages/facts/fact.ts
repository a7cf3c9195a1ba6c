import { setImmediate } from 'node:timers/promises';
import type { Job, JobHandler } from '../../core/jobs/job.ts';
import type { ParsedFile, Source } from '../language.ts';

/**
 * Something that an analyser learns from one file. It is cached by the file's path and content and by its options, so
 * it must depend on nothing else. Options and value cross as JSON. `src/analyser.ts` lists the facts.
 */
export interface Fact<Options = unknown, Value = unknown> {
  name: string;
  /** It imports its code when it is called, since the main process loads the definition too. */
  extract(file: ParsedFile, options: Options): Promise<Value>;
}

export interface FactRequest extends Source {
  wanted: [fact: string, options: unknown][];
}

/** Gives the wanted facts of each file, by name. */
export const factsJob: Job<FactRequest[], Record<string, unknown>[]> = { name: 'facts' };

export async function factsHandler(
  facts: readonly Fact[],
): Promise<JobHandler<FactRequest[], Record<string, unknown>[]>> {
  const { parsedFile } = await import('../parse.ts');
  return async (requests) => {
    const results: Record<string, unknown>[] = [];
    for (const { wanted, ...source } of requests) {
      const file = parsedFile(source);
      const values: Record<string, unknown> = {};
      const options = new Map(wanted);
      for (const fact of facts) {
        if (options.has(fact.name)) values[fact.name] = await fact.extract(file, options.get(fact.name));
      }
      if (Object.keys(values).length < options.size)
        throw new Error(`The analyser lacks one of ${[...options.keys()]}`);
      results.push(values);
      // Native syntax trees are freed only when the event loop turns.
      if (file.isParsed()) await setImmediate();
    }
    return results;
  };
}
