import { stemsIn } from '../../core/search/terms.ts';
import type { Graph } from './graph.ts';
import type { Entity } from './records.ts';
import { rankLessons } from './related.ts';

/** Of a bulk import, only the first few are compared. */
const MOST_COMPARED = 10;
const CANDIDATES = 5;
const FEWEST_SHARED = 3;
const ALIKE = 0.6;

/** Whether two texts are mostly the same words, by Dice's coefficient of their stems. */
function sayTheSame(one: string, other: string): boolean {
  const [these, those] = [new Set(stemsIn(one)), new Set(stemsIn(other))];
  const shared = [...these].filter((stem) => those.has(stem)).length;
  return shared >= FEWEST_SHARED && (2 * shared) / (these.size + those.size) >= ALIKE;
}

const whole = ({ name, observations }: Entity): string => [name, ...observations].join('\n');

/** For each new entity that says what an older lesson does, the names of both. */
export function nearDuplicates(graph: Graph, created: readonly Entity[]): { name: string; existing: string }[] {
  const fresh = new Set(created.map(({ name }) => name));
  return created.slice(0, MOST_COMPARED).flatMap((entity) => {
    const older = rankLessons(graph, whole(entity)).filter(({ item }) => !fresh.has(item.name));
    const twin = older
      .slice(0, CANDIDATES)
      .find(
        ({ item }) =>
          sayTheSame(whole(item), whole(entity)) ||
          sayTheSame(item.name, entity.name) ||
          sayTheSame(item.observations.join('\n'), entity.observations.join('\n')),
      );
    return twin ? { name: entity.name, existing: twin.item.name } : [];
  });
}
