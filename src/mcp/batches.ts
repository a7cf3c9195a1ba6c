import { type Parsed, requestIdOf } from './messages.ts';
import { isListen } from './subscriptions.ts';

interface Batch {
  awaited: Set<unknown>;
  answers: object[];
}

/** Gathers the answers to each batch, which JSON-RPC sends back as one array. */
export class Batches {
  private readonly open = new Set<Batch>();

  /** Gives the reply at once, if no request in the batch has to be waited for. */
  start(parts: readonly Parsed[]): object[] | undefined {
    // A subscription is answered only when it ends, and would hold back the rest.
    const ids = parts.flatMap((part) =>
      'message' in part && !isListen(part.message) ? (requestIdOf(part.message) ?? []) : [],
    );
    const batch = { awaited: new Set(ids), answers: parts.flatMap((part) => ('refusal' in part ? part.refusal : [])) };
    this.open.add(batch);
    return this.replyOf(batch);
  }

  /** What to send now that a request has its answer, or was cancelled: nothing, while its batch waits for others. */
  settle(id: unknown, answer?: object): object | undefined {
    const batch = [...this.open].find(({ awaited }) => awaited.delete(id));
    if (!batch) return answer;
    if (answer) batch.answers.push(answer);
    return this.replyOf(batch);
  }

  private replyOf(batch: Batch): object[] | undefined {
    if (batch.awaited.size > 0) return undefined;
    this.open.delete(batch);
    return batch.answers.length > 0 ? batch.answers : undefined;
  }
}
