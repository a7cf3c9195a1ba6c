import { cyclicGroups, shortestCycle } from '../inventory/imports/cycles.ts';

export interface Dependent {
  id: string;
  dependencies: readonly string[];
}

/** A shortest cycle in each group of items that wait for each other. It starts and ends with its earliest item. */
export function dependencyCycles(items: readonly Dependent[]): string[][] {
  const byId = new Map(items.map(({ id, dependencies }, place) => [id, { dependencies, place }]));
  const needs = (id: string): readonly string[] => byId.get(id)?.dependencies ?? [];
  const inOrder = (a: string, b: string): number => (byId.get(a)?.place ?? 0) - (byId.get(b)?.place ?? 0);
  return [
    ...items.filter(({ id, dependencies }) => dependencies.includes(id)).map(({ id }) => [id]),
    ...cyclicGroups(byId.keys(), needs).map((group) => shortestCycle(group, group.toSorted(inOrder), needs)),
  ].map((cycle) => [...cycle, ...cycle.slice(0, 1)]);
}

export function describeCycle(cycle: readonly string[]): string {
  return (cycle.length > 12 ? [...cycle.slice(0, 10), '…', ...cycle.slice(-1)] : cycle).join(' -> ');
}
