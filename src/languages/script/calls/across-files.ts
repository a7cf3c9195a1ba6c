import { memoize } from 'es-toolkit';
import { mapConcurrently } from '../../../core/async.ts';
import { BATCHED_CONCURRENCY } from '../../../core/jobs/batch.ts';
import { type Scope, skip } from '../../../core/scope.ts';
import { projectFiles } from '../../../core/workspace/project-files.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import { vocabulary } from '../../flow/vocabulary.ts';
import type { Detection, FactOf, FileReport } from '../../reviewer.ts';
import { scriptResolver } from '../resolver.ts';
import {
  follow,
  MOST_LINKS,
  moduleFact,
  type Promised,
  type Reference,
  type ScriptFacts,
  settled,
} from './reference.ts';

type Found = Promised & { path?: string };

/** Settles what single files left open, reading only the modules that the calls lead to. */
export async function answerAcrossFiles(
  reviewed: ReadonlyMap<string, FileReport<ScriptFacts>>,
  factOf: FactOf,
  scope: Scope,
): Promise<(Detection & { file: string })[]> {
  const questions = [...reviewed].flatMap(([file, { facts }]) => facts?.open.map((open) => ({ file, ...open })) ?? []);
  if (questions.length === 0) return [];
  const readConfig = <Value>(path: string, parse: (file: TextFile) => Value): Value | undefined => {
    try {
      const file = scope.unsaved?.get(path) ?? scope.workspace.readIfPresent(path);
      return file && parse(file);
    } catch (error) {
      // The rules on imports report a broken config. Here it only leaves a call unknown.
      skip(path, error);
      return undefined;
    }
  };
  const resolve = scriptResolver({
    ...(await projectFiles(scope)),
    readConfig,
    readFact: (path, fact) => factOf(fact, path),
  });
  const moduleAt = memoize(async (path: string) => {
    const { definitions = [], passesOn = [] } = (await factOf(moduleFact, path)) ?? {};
    return { definitions: new Map(definitions), passesOn };
  });

  const find = async (
    importer: string,
    { from = '', name }: Reference,
    seen: Set<string>,
    depth = 0,
  ): Promise<Found | undefined> => {
    if (vocabulary().script.promises.test(`${from} ${name}`)) return { waits: true, catches: false };
    await resolve.prepare?.(importer);
    const path = resolve(importer, { specifier: from })[0]?.targets.find((target) => /\.[cm]?[jt]sx?$/.test(target));
    if (!path || depth > MOST_LINKS || seen.has(`${path} ${name}`)) return undefined;
    seen.add(`${path} ${name}`);
    const { definitions, passesOn } = await moduleAt(path);
    const found = follow((key) => definitions.get(key), name);
    if (!found || 'waits' in found) return found && { ...found, path };
    const sources = found.from ? [found.from] : passesOn;
    const passed = await Promise.all(
      sources.map((next) => find(path, { from: next, name: found.name }, seen, depth + 1)),
    );
    return passed.find(Boolean);
  };

  const answers = await mapConcurrently(
    questions,
    async ({ file, callee, ...open }) => {
      const found = await find(file, callee, new Set());
      const where = found?.path ? ` It is defined in ${found.path}.` : '';
      return (found ? settled(open, found) : []).map((detection) => ({
        ...detection,
        issue: detection.issue + where,
        file,
      }));
    },
    { signal: scope.signal },
    BATCHED_CONCURRENCY,
  );
  return answers.flat();
}
