import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { eitherSignal } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { batched } from '../../core/jobs/batch.ts';
import { runJob } from '../../core/jobs/pool.ts';
import type { Scope } from '../../core/scope.ts';
import { sha256 } from '../../core/strings.ts';
import { toLf } from '../../core/syntax/lines.ts';
import { type FileCache, openFileCache } from '../../core/workspace/file-cache.ts';
import type { TextFile } from '../../core/workspace/text-file.ts';
import type { FileImports } from '../import.ts';
import { importLanguageOf, type Language, languageNamed } from '../index.ts';
import type { Source } from '../language.ts';
import { importsFact, scannerOf } from './built-in.ts';
import { type Fact, type FactRequest, factsJob } from './fact.ts';

export type Wanted = [fact: Fact, options: unknown];

/** The facts that a check will ask of a file. */
export type Plan = (file: TextFile) => Wanted[];

type SharingScope = Scope & { facts?: FactReader };

export function languageInScope(scope: Scope, path: string): Language | undefined {
  return (scope.language && scope.unsaved?.has(path) && languageNamed(scope.language)) || importLanguageOf(path);
}

export function sourceOf(scope: Scope, { path, text }: TextFile): Source {
  const isPasted = scope.isPasted && scope.unsaved?.has(path);
  return { path, language: languageInScope(scope, path), text: toLf(text), isPasted };
}

function keyOf(options: unknown): string {
  return options === null ? '' : sha256(JSON.stringify(options)).slice(0, 12);
}

/** Gives the facts of files for one request: from the cache, or else from one job for each file. */
export class FactReader {
  private readonly scope: Scope;
  private readonly plans: Promise<Plan>[] = [];
  private readonly computed = new Map<string, Promise<unknown>>();
  private readonly refused = new AbortController();
  private readonly extract: (request: FactRequest) => Promise<Record<string, unknown>>;
  private cache: FileCache | undefined;

  constructor(scope: Scope) {
    this.scope = scope;
    const signal = eitherSignal(this.refused.signal, scope.signal);
    this.extract = batched((files) => runJob(factsJob, files, { signal, urgent: scope.files.length === 1 }));
  }

  /**
   * Runs a check that will announce what it needs, so that each file's one job brings that along.
   * Every job waits for the plan, so call this before any `await`, and announce before asking for a fact.
   */
  planning<Result>(check: (announce: (plan: Plan) => void) => Promise<Result>): Promise<Result> {
    let announce: (plan: Plan) => void;
    this.plans.push(new Promise((resolve) => (announce = resolve)));
    return check((plan) => announce(plan)).finally(() => announce(() => []));
  }

  async get<Options, Value>(fact: Fact<Options, Value>, file: TextFile, options: Options): Promise<Value> {
    const known = this.known<Value>(fact.name, file, keyOf(options));
    if (known) return known;
    const planned = (await Promise.all(this.plans)).flatMap((plan) => plan(file));
    return this.remember(fact.name, file, options, () => {
      const others = planned.filter(([other, own]) => other !== fact && !this.known(other.name, file, keyOf(own)));
      const job = this.run(file, [[fact, options], ...others]);
      const take = async (wanted: Wanted): Promise<unknown> => {
        const [{ name }] = wanted;
        try {
          return (await job)[name];
        } catch (error) {
          // When one parser crashes, the facts that need only another can still be had.
          const isCrash = error instanceof BylawError && error.type === 'unavailable';
          if (!isCrash || others.length === 0) throw error;
          return (await this.run(file, [wanted]))[name];
        }
      };
      // A failure goes to whoever asks for that fact.
      for (const other of others) this.remember(other[0].name, file, other[1], () => take(other)).catch(() => {});
      return take([fact, options]) as Promise<Value>;
    });
  }

  /** A scan costs less than the way to an analyser, so it runs here. */
  imports(file: TextFile): Promise<FileImports> {
    const scanner = scannerOf(file.path);
    if (!scanner) return this.get(importsFact, file, null);
    return this.remember('imports', file, null, async () => ({ imports: (await scanner())(toLf(file.text)) }));
  }

  /** Keeps what the main process works out about a file in that file's cache entry too. */
  remember<Value>(name: string, file: TextFile, options: unknown, compute: () => Promise<Value>): Promise<Value> {
    const key = keyOf(options);
    const known = this.known<Value>(name, file, key);
    if (known) return known;
    const computing = compute().then((value) => {
      this.cacheOf(file)?.set(file, name, key, value, !this.scope.workspace.overlay?.has(file.path));
      return value;
    });
    this.computed.set([name, key, file.hash, file.path].join(), computing);
    return computing;
  }

  save(): void {
    const { isWholeProject, files, workspace } = this.scope;
    const listed = new Set(files);
    const exists = (path: string): boolean => listed.has(path) || existsSync(join(workspace.root, path));
    this.cache?.save(isWholeProject ? exists : undefined);
  }

  private known<Value>(name: string, file: TextFile, key: string): Promise<Value> | undefined {
    const cached = this.cacheOf(file)?.get(file, name, key);
    if (cached !== undefined) return Promise.resolve(cached as Value);
    return this.computed.get([name, key, file.hash, file.path].join()) as Promise<Value> | undefined;
  }

  private cacheOf({ path }: TextFile): FileCache | undefined {
    const { noCache, unsaved } = this.scope;
    if (noCache || unsaved?.has(path)) return undefined;
    this.cache ??= openFileCache(this.scope.workspace.root);
    return this.cache;
  }

  private async run(file: TextFile, wanted: readonly Wanted[]): Promise<Record<string, unknown>> {
    try {
      const names = wanted.map(([{ name }, options]): [string, unknown] => [name, options]);
      return await this.extract({ ...sourceOf(this.scope, file), wanted: names });
    } catch (error) {
      // A rule's expression that ran away on one file would do so on the rest.
      if (error instanceof BylawError && 'runaway' in error.details) this.refused.abort(error);
      throw this.refused.signal.reason ?? error;
    }
  }
}

/** The reader that `withFacts` put in the scope, or else one of its own. */
export function factsOf(scope: SharingScope): FactReader {
  return scope.facts ?? new FactReader(scope);
}

/** Lets all that `work` does share one reader, and then saves the cache. */
export async function withFacts<Result>(scope: SharingScope, work: (scope: Scope) => Promise<Result>): Promise<Result> {
  if (scope.facts) return work(scope);
  const sharing = { ...scope, facts: new FactReader(scope) };
  const result = await work(sharing);
  sharing.facts.save();
  return result;
}
