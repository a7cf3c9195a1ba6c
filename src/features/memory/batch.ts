import type { Plan } from './changes.ts';
import type { Graph } from './graph.ts';
import { type MemoryRecord, stamp } from './records.ts';

/** Plans that wait for a store's lock together, and will share one write. */
export class Batch {
  private readonly steps: ((graph: Graph, notBefore?: string) => MemoryRecord[])[] = [];

  /** Adds a plan. Once the batch is stored, the function that this gives has the plan's result, or throws its error. */
  add<Result>(plan: Plan<Result>): () => Result {
    let outcome: { result: Result } | { error: unknown } = { error: new Error('The batch has not run.') };
    this.steps.push((graph, notBefore) => {
      try {
        const { changes, result } = plan(graph);
        const records = stamp(changes, notBefore);
        for (const record of records) graph.apply(record);
        outcome = { result };
        return records;
      } catch (error) {
        outcome = { error };
        return [];
      }
    });
    return () => {
      if ('error' in outcome) throw outcome.error;
      return outcome.result;
    };
  }

  /** Runs the plans in turn, and gives their records. The graph has them already, and so is ahead of the store. */
  run(graph: Graph, notBefore?: string): MemoryRecord[] {
    return this.steps.flatMap((step) => step(graph, notBefore));
  }
}
