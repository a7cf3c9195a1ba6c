import { uniqBy } from 'es-toolkit';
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
  private readonly resolved = new Map<string, string | undefined>();
  private readonly loaded = new Map<string, ReadonlyMap<string, Definition>>();

  constructor(resolver: Resolver) {
    this.resolver = resolver;
  }

  add(path: string, definitions: Definitions | undefined): void {
    this.loaded.set(path, new Map(definitions));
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

  private moduleAt(importer: string, specifier: string): string | undefined {
    const key = `${importer} ${specifier}`;
    if (!this.resolved.has(key)) this.resolved.set(key, this.resolver(importer, { specifier })[0]?.targets[0]);
    return this.resolved.get(key);
  }

  /** The module is the longest start of the reference that leads to a file. The rest names something in it. */
  private findImported(importer: string, reference: string): Found | undefined {
    const dots = /^\.*/.exec(reference)?.[0] ?? '';
    const parts = reference.slice(dots.length).split('.');
    for (let count = parts.length - 1; count >= (dots ? 0 : 1); count--) {
      const path = this.moduleAt(importer, dots + parts.slice(0, count).join('.'));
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
  let pending = [...reviewed].flatMap(([file, { facts }]) => facts?.open.map((open) => ({ file, ...open })) ?? []);
  while (pending.length > 0) {
    const [waiting, wanted]: [typeof pending, Set<string>] = [[], new Set()];
    for (const open of pending) {
      await yieldIfBusy(scope.signal);
      const found = answered(open.detection, answer(open.question, modules.resolverOf(open.file)));
      if (modules.missing.size > 0) waiting.push(open);
      else detections.push(...found.map((detection) => ({ ...detection, file: open.file })));
      for (const path of modules.missing) wanted.add(path);
      modules.missing.clear();
    }
    await mapConcurrently([...wanted], async (path) => modules.add(path, await factOf(definitionsFact, path)));
    pending = waiting;
  }
  return uniqBy(detections, ({ file, rule, line }) => `${file} ${rule} ${line}`);
}
