import { uniqBy } from 'es-toolkit';
import { abbreviate, sha256 } from '../../../core/strings.ts';
import type { NewTask } from '../../tasks/insert.ts';
import { decidingTask } from '../generate.ts';
import type { Covered } from './draft.ts';
import type { Passage } from './read.ts';

const LONGEST_TITLE = 200;

/** From its words, so that a requirement keeps its task when lines move. */
export function taskIdOf({ text }: Passage): string {
  return `req-${sha256(text).slice(0, 6)}`;
}

/** A task for each open decision, and one for each requirement, which waits for its decisions. */
export function tasksFrom(requirements: readonly Covered[], path: string): NewTask[] {
  const deciding = ({ adrs }: Covered): NewTask[] =>
    adrs.filter(({ standing }) => standing === 'proposed').map(decidingTask);
  const building = requirements.map((requirement) => ({
    id: taskIdOf(requirement),
    title: abbreviate(requirement.text, LONGEST_TITLE),
    description: `From ${path}:${requirement.line}.`,
    priority: requirement.priority,
    adrs: requirement.adrs.map(({ id }) => id),
    dependencies: deciding(requirement).map(({ id }) => id),
  }));
  return uniqBy([...requirements.flatMap(deciding), ...building], ({ id }) => id);
}
