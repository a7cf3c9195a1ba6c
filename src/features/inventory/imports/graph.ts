import { join } from 'node:path';
import { memoize, uniqBy } from 'es-toolkit';
import { mapConcurrently } from '../../../core/async.ts';
import { orElse } from '../../../core/errors.ts';
import { BATCHED_CONCURRENCY } from '../../../core/jobs/batch.ts';
import { readInScope, type Scope, type Skipped, skip, type UnresolvedImport } from '../../../core/scope.ts';
import { isFileIgnored } from '../../../core/workspace/ignore-rules.ts';
import { type ProjectFiles, projectFiles } from '../../../core/workspace/project-files.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import type { Fact } from '../../../languages/facts/fact.ts';
import { type FactReader, factsOf, withFacts } from '../../../languages/facts/reader.ts';
import type { Import } from '../../../languages/import.ts';
import { importLanguageOf, LANGUAGES } from '../../../languages/index.ts';
import type { Resolution, Resolver } from '../../../languages/resolver.ts';
import { type KnownEdges, knownEdges } from './known-edges.ts';

/** An import and where it leads. `from a import b, c` is two edges with one range. */
export interface Edge extends Import, Resolution {
  from: string;
}

/** Each step of a chain waits for an analyser, so past this depth it is quicker to read every file at once. */
const DEEPEST_STEPWISE = 50;

/**
 * The imports of a project, for one request. Files are read only as they are asked for, and what each one
 * imports is cached by its content. Where an import leads is worked out anew once a file comes or goes, or a config changes.
 */
export class ImportGraph {
  /** The files whose imports are unknown or incomplete, and config files that could not be read. */
  readonly skipped = new Map<string, Skipped>();
  private readonly scope: Scope;
  private readonly project: ProjectFiles;
  private readonly edges = new Map<string, readonly Edge[]>();
  private readonly resolvers = new Map<unknown, Resolver>();
  private readonly configs = new Map<string, string>();
  private readonly facts: FactReader;

  constructor(scope: Scope, project: ProjectFiles) {
    this.scope = scope;
    this.project = project;
    this.facts = factsOf(scope);
  }

  /** The files that are loaded. */
  get files(): string[] {
    return [...this.edges.keys()];
  }

  /** The imports of a loaded file. */
  importsOf(path: string): readonly Edge[] {
    return this.edges.get(path) ?? [];
  }

  /** The imports of these files that point into the project, where no file is, and where git ignores none. */
  unresolved(paths: readonly string[]): UnresolvedImport[] {
    const isBuilt = memoize((path: string) => this.isBuilt(path));
    const isLost = ({ missing, targets, specifier }: Edge): boolean =>
      missing === undefined ? targets.length === 0 && /^[@~]{1,2}\//.test(specifier) : !isBuilt(missing);
    const lost = paths.flatMap((path) => this.importsOf(path)).filter(isLost);
    return uniqBy(lost, ({ from, line, column }) => `${from}:${line}:${column}`).map(({ from, line, specifier }) => ({
      file: from,
      line,
      specifier,
    }));
  }

  /** Loads the source files among `paths`. */
  async load(paths: Iterable<string>): Promise<void> {
    const wanted = [...new Set(paths)].filter((path) => !this.edges.has(path) && importLanguageOf(path));
    if (wanted.length === 0) return;
    const known = this.known();
    const earlier = wanted.map((path) => {
      const file = known && this.fileAt(path);
      return file && known.get(file);
    });
    const unknown = wanted.filter((_path, index) => !earlier[index]);
    const read = (path: string): Promise<[TextFile | undefined, Edge[]]> => this.read(path);
    const fresh = await mapConcurrently(unknown, read, { signal: this.scope.signal }, BATCHED_CONCURRENCY);
    this.share(fresh);
    const lists = fresh.values();
    for (const [index, path] of wanted.entries()) this.edges.set(path, earlier[index] ?? lists.next().value?.[1] ?? []);
  }

  /** Loads `paths`, and every file that they import directly or through others. */
  async loadReachable(paths: readonly string[], withParents = false): Promise<void> {
    const seen = new Set(paths);
    let frontier = paths;
    for (let depth = 0; frontier.length > 0; depth++) {
      if (depth === DEEPEST_STEPWISE) return this.load(this.project.files);
      await this.load(frontier);
      const reached = frontier
        .flatMap((path) => this.importsOf(path))
        .flatMap(({ targets, parents = [] }) => (withParents ? [...targets, ...parents] : targets));
      frontier = [...new Set(reached)].filter((path) => !seen.has(path));
      for (const path of frontier) seen.add(path);
    }
  }

  private fileAt(path: string): TextFile | undefined {
    return orElse(() => readInScope(this.scope, path), undefined);
  }

  private hashOf(path: string): string {
    const { unsaved, workspace } = this.scope;
    workspace.onLook?.(join(workspace.root, path));
    return unsaved?.has(path) || workspace.exists(path) ? (this.fileAt(path)?.hash ?? 'unreadable') : 'absent';
  }

  /** A first request has nothing to look up, and need not read each file before its turn. */
  private known(): KnownEdges['edges'] | undefined {
    const { edges, isUsed } = knownEdges(this.project, (path) => this.hashOf(path));
    return isUsed ? edges : undefined;
  }

  /** Leaves edges for later requests, unless a fault in a config would then go unreported. */
  private share(lists: readonly [TextFile | undefined, Edge[]][]): void {
    if ([...this.configs.keys()].some((path) => this.skipped.has(path))) return;
    const known = knownEdges(this.project, (path) => this.configs.get(path) ?? this.hashOf(path));
    for (const [path, hash] of this.configs) known.configs.set(path, hash);
    for (const [file, edges] of lists) if (file && !this.skipped.has(file.path)) known.edges.set(file, edges);
    known.isUsed = true;
  }

  private noteConfig(path: string): void {
    if (!this.configs.has(path)) this.configs.set(path, this.hashOf(path));
  }

  private isBuilt(path: string): boolean {
    return (
      this.project.folders.has(path) ||
      /(^|\/)node_modules\//.test(path) ||
      isFileIgnored(this.scope.workspace.root, `${path}/_`)
    );
  }

  private async read(path: string): Promise<[TextFile | undefined, Edge[]]> {
    let file: TextFile | undefined;
    try {
      file = readInScope(this.scope, path);
      const { imports, syntaxError } = await this.facts.imports(file);
      if (syntaxError) {
        const { line, message } = syntaxError;
        this.skipped.set(path, { file: path, reason: `Its imports after line ${line} cannot be read: ${message}.` });
      }
      const resolve = await this.resolverOf(path);
      const edgesOf = (written: Import): Edge[] =>
        resolve(path, written).map((found) => ({ from: path, ...written, ...found }));
      return [file, imports.flatMap(edgesOf)];
    } catch (error) {
      this.skipped.set(path, skip(path, error, file !== undefined));
      return [undefined, []];
    }
  }

  private async resolverOf(path: string): Promise<Resolver> {
    const create = await LANGUAGES[importLanguageOf(path) ?? 'typescript'].resolver();
    const resolver =
      this.resolvers.get(create) ??
      create({ ...this.project, readConfig: this.readConfig.bind(this), readFact: this.readFact.bind(this) });
    this.resolvers.set(create, resolver);
    await resolver.prepare?.(path);
    return resolver;
  }

  private async readFact<Value>(path: string, fact: Fact<null, Value>): Promise<Value | undefined> {
    this.noteConfig(path);
    try {
      return await this.facts.get(fact, readInScope(this.scope, path), null);
    } catch (error) {
      this.skipped.set(path, skip(path, error));
      return undefined;
    }
  }

  private readConfig<Value>(path: string, parse: (file: TextFile) => Value): Value | undefined {
    this.noteConfig(path);
    try {
      const file = this.scope.unsaved?.get(path) ?? this.scope.workspace.readIfPresent(path);
      return file && parse(file);
    } catch (error) {
      this.skipped.set(path, skip(path, error));
      return undefined;
    }
  }
}

/** The graph of every source file of the project. */
export async function loadImportGraph(scope: Omit<Scope, 'files'>): Promise<ImportGraph> {
  const project = await projectFiles(scope);
  return withFacts({ ...scope, files: [] }, async (sharing) => {
    const graph = new ImportGraph(sharing, project);
    await graph.load(project.files);
    return graph;
  });
}
