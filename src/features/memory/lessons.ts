import type { Entity } from './records.ts';

/** What `ask_*` stores: a review, the code that it is of, and its author. */
const OF_REVIEWS: Record<string, RegExp> = {
  CodeReview: / review of .*@[\da-f]{12}$/,
  Code: /@[\da-f]{12}$/,
  Expert: / \(expert\)$/,
};

/** Whether someone chose to remember the entity. Expert reviews stay in the graph, but are offered to no one. */
export function isLesson({ name, entityType }: Entity): boolean {
  return !(Object.hasOwn(OF_REVIEWS, entityType) && OF_REVIEWS[entityType]?.test(name));
}
