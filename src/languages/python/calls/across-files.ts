import { mapConcurrently, yieldIfBusy } from '../../../core/async.ts';
import type { Scope } from '../../../core/scope.ts';
import { projectFiles } from '../../../core/workspace/project-files.ts';
import type { Resolver } from '../../resolver.ts';
import type { Detection, FactOf, FileReport } from '../../reviewer.ts';
import { pythonResolver } from '../resolver.ts';
import { type Definition, descend, type Found, type Resolve } from './definition.ts';
import { definitionsFact } from './definitions-fact.ts';
import { answered, type Definitions, LOCAL, type PythonFacts } from './facts.ts';
import { answer } from './questions.ts';

type Report = FileReport<PythonFacts>;

/** The definitions of a project's modules. Lookups are synchronous, and note the modules that they lacked. */
class Modules {
  readonly missing = new Set<string>();
  private readonly resolver: Resolver;
  private readonly loaded = new Map<string, ReadonlyMap<string, Definition>>();

  constructor(resolver: Resolver) {
    this.resolver = resolver;
  }

  add(path: string, definitions: Definitions | undefined): void {
    this.loaded.set(path, new Map(definitions));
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

  /** The module is the longest start of the reference that leads to a file. The rest names something in it. */
  private findImported(importer: string, reference: string): Found | undefined {
    const dots = /^\.*/.exec(reference)?.[0] ?? '';
    const parts = reference.slice(dots.length).split('.');
    for (let count = parts.length - 1; count >= (dots ? 0 : 1); count--) {
      const [path] = this.resolver(importer, { specifier: dots + parts.slice(0, count).join('.') })[0]?.targets ?? [];
      if (path) return this.find(path, parts.slice(count));
    }
    return undefined;
  }
}

/** Answers the questions that single files left open, reading only the modules that the answers lead to. */
export async function answerAcrossFiles(
  reviewed: ReadonlyMap<string, Report>,
  factOf: FactOf,
  scope: Scope,
): Promise<(Detection & { file: string })[]> {
  if (![...reviewed.values()].some(({ facts }) => facts?.open.length)) return [];
  const modules = new Modules(pythonResolver(await projectFiles(scope)));
  for (const [path, { facts }] of reviewed) if (facts?.definitions) modules.add(path, facts.definitions);
  const detections: (Detection & { file: string })[] = [];
  for (const [file, { facts }] of reviewed) {
    await yieldIfBusy(scope.signal);
    const answerAll = (): Detection[] =>
      facts?.open.flatMap(({ detection, question }) =>
        answered(detection, answer(question, modules.resolverOf(file))),
      ) ?? [];
    let found = answerAll();
    while (modules.missing.size > 0) {
      await mapConcurrently([...modules.missing], async (path) =>
        modules.add(path, await factOf(definitionsFact, path)),
      );
      found = answerAll();
    }
    for (const detection of found) detections.push({ ...detection, file });
  }
  return detections;
}
