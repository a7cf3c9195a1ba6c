import { posix } from 'node:path';
import { mapConcurrently, yieldIfBusy } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import type { Scope } from '../../../core/scope.ts';
import type { Detection, FileReport } from '../../reviewer.ts';
import { type Definition, descend, type Found, type Resolve } from './definition.ts';
import { answered, LOCAL, type PythonFacts } from './facts.ts';
import { answer } from './questions.ts';

type Report = FileReport<PythonFacts>;

/** The folders that an import can start from: for an absolute one, each folder above the importer, and its `src`. */
function importRoots(importer: string, dots: number): string[] {
  const folder = posix.dirname(importer);
  if (dots > 0) return [posix.join(folder, '../'.repeat(dots - 1))];
  const parts = folder.split('/');
  return [...new Set(['.', ...parts.map((_, index) => parts.slice(0, index + 1).join('/') || '/'), 'src'])];
}

/** The definitions of a project's modules. Lookups are synchronous, and note the modules that they lacked. */
class Modules {
  readonly missing = new Set<string>();
  private readonly scope: Scope;
  private readonly loaded = new Map<string, ReadonlyMap<string, Definition>>();
  private readonly existing = new Map<string, boolean>();

  constructor(scope: Scope) {
    this.scope = scope;
  }

  add(path: string, report: Report | undefined): void {
    this.loaded.set(path, new Map(report?.facts?.definitions));
    this.missing.delete(path);
  }

  resolverOf(path: string): Resolve {
    return (reference) =>
      reference.startsWith(LOCAL)
        ? this.find(path, reference.slice(LOCAL.length).split('.'))
        : this.findImported(path, reference);
  }

  private find(path: string, [name = '', ...members]: string[]): Found | undefined {
    const definitions = this.loaded.get(path);
    if (!definitions) this.missing.add(path);
    const definition = definitions?.get(name);
    return definition && descend({ definition, resolve: this.resolverOf(path) }, members);
  }

  private findImported(importer: string, reference: string): Found | undefined {
    const dots = reference.search(/[^.]/);
    const parts = reference.slice(dots).split('.');
    const fewest = dots > 0 ? 0 : 1;
    for (const root of importRoots(importer, dots)) {
      const top = posix.join(root, parts[0] ?? '');
      if (dots <= 0 && !this.exists(top) && !this.exists(`${top}.py`)) continue;
      for (let count = parts.length - 1; count >= fewest; count--) {
        const module = posix.join(root, ...parts.slice(0, count));
        const path = [`${module}.py`, posix.join(module, '__init__.py')].find((file) => this.exists(file));
        if (path) return this.find(path, parts.slice(count));
      }
    }
    return undefined;
  }

  private exists(path: string): boolean {
    const exists = this.loaded.has(path) || (this.existing.get(path) ?? this.isOnDisk(path));
    this.existing.set(path, exists);
    return exists;
  }

  private isOnDisk(path: string): boolean {
    try {
      return this.scope.workspace.stat(path) !== undefined;
    } catch (error) {
      // A relative import can lead out of the project.
      if (error instanceof BylawError) return false;
      throw error;
    }
  }
}

/** Answers the questions that single files left open, reading only the modules that the answers lead to. */
export async function answerAcrossFiles(
  reviewed: ReadonlyMap<string, Report>,
  reportOf: (path: string) => Promise<Report | undefined>,
  scope: Scope,
): Promise<(Detection & { file: string })[]> {
  const modules = new Modules(scope);
  for (const [path, report] of reviewed) modules.add(path, report);
  const detections: (Detection & { file: string })[] = [];
  for (const [file, { facts }] of reviewed) {
    await yieldIfBusy(scope.signal);
    const answerAll = (): Detection[] =>
      facts?.open.flatMap(({ detection, question }) =>
        answered(detection, answer(question, modules.resolverOf(file))),
      ) ?? [];
    let found = answerAll();
    while (modules.missing.size > 0) {
      await mapConcurrently([...modules.missing], async (path) => modules.add(path, await reportOf(path)));
      found = answerAll();
    }
    for (const detection of found) detections.push({ ...detection, file });
  }
  return detections;
}
