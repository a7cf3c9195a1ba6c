import { readInScope, type Scope } from '../../core/scope.ts';
import { toLf } from '../../core/syntax/lines.ts';
import { defineFileCache, type FileCache } from '../../core/workspace/file-cache.ts';
import type { TextFile } from '../../core/workspace/text-file.ts';
import { type Language, languageOfFile } from '../../languages/index.ts';
import type { FileReport, Reviewer } from '../../languages/reviewer.ts';

const openCache = defineFileCache<FileReport>('review');

export function languageInScope(scope: Scope, path: string): Language | undefined {
  return (scope.unsaved?.has(path) ? scope.language : undefined) ?? languageOfFile(path);
}

/** Runs one reviewer over the files of one review, each at most once, through the cache. */
export class Analysis {
  private readonly reviewer: Reviewer;
  private readonly scope: Scope;
  private readonly settingsOf: (path: string) => unknown;
  private readonly reports = new Map<string, Promise<FileReport>>();
  private cache: FileCache<FileReport> | undefined;

  constructor(reviewer: Reviewer, scope: Scope) {
    this.reviewer = reviewer;
    this.scope = scope;
    this.settingsOf = reviewer.settings(scope);
  }

  /** Throws at once if the file cannot be read, and rejects if the analyser fails. */
  reportOf(path: string): Promise<FileReport> {
    const report = this.reports.get(path) ?? this.analyse(readInScope(this.scope, path));
    this.reports.set(path, report);
    return report;
  }

  async save(): Promise<void> {
    await this.cache?.save(this.scope.isWholeProject ? new Set(this.scope.files) : undefined);
  }

  private analyse({ path, text, hash }: TextFile): Promise<FileReport> {
    const { reviewer, scope } = this;
    const isUnsaved = scope.unsaved?.has(path) === true;
    const source = {
      path,
      language: languageInScope(scope, path) ?? 'python',
      isPasted: isUnsaved && scope.isPasted === true,
      settings: this.settingsOf(path),
    };
    const run = (): Promise<FileReport> =>
      reviewer.analyse({ ...source, text: toLf(text) }, { signal: scope.signal, urgent: scope.files.length === 1 });
    if (isUnsaved || scope.noCache) return run();
    this.cache ??= openCache(scope.workspace.root);
    return this.cache.get(path, `${hash} ${JSON.stringify(source.settings)}`, run);
  }
}
