import type { Control } from '../../../core/async.ts';
import { skip } from '../../../core/scope.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { isLesson } from '../../memory/lessons.ts';
import { openMemory } from '../../memory/open.ts';
import type { Diagnosis } from './diagnosis.ts';

/** Words that could only be about this failure: `KeyError`, `ECONNRESET`, `heap-use-after-free`, `load_orders`. */
const TELLING_WORD =
  /\b(?:[A-Z]\w+(?:Error|Exception)|E[A-Z_]{5,}|[a-z]+(?:-[a-z]+){2,}|[a-z]+(?:_[a-z]+|[A-Z][a-z]+)+)\b/g;

/** The observations that name one of the files, the error or a function of its frames. Those that name most come first. */
export async function relatedMemories(
  workspace: Workspace,
  paths: readonly string[],
  errors: Diagnosis['errors'],
  control: Control,
): Promise<Diagnosis['memories']> {
  const said = errors.flatMap(({ message, frames }) => [message, ...frames.map((frame) => frame.function ?? '')]);
  const names = paths
    .map((path) => path.split('/').at(-1) ?? '')
    .filter((name) => !/^(index|main|__init__)\./.test(name));
  const terms = [...new Set([...paths, ...names, ...(said.join(' ').match(TELLING_WORD) ?? [])])];
  try {
    const entities = terms.length > 0 ? (await openMemory(workspace).read(control)).entities() : [];
    return entities
      .filter(isLesson)
      .flatMap(({ name, observations }) => observations.map((observation) => ({ entity: name, observation })))
      .map((memory) => ({
        memory,
        score: terms.filter((term) => memory.entity.includes(term) || memory.observation.includes(term)).length,
      }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ memory }) => memory);
  } catch (error) {
    control.warn?.(`The memory was not read. ${skip('', error).reason}`);
    return [];
  }
}
