import type { ServerResponse } from 'node:http';
import { limit } from '../../core/limits.ts';
import { sendProblem } from '../http-guard.ts';

/** Counts what is under way against a limit. */
export class Slots {
  private readonly name: 'requests' | 'streams';
  private readonly most: number;
  private readonly holders = new Set<unknown>();

  constructor(name: Slots['name']) {
    this.name = name;
    this.most = limit(name);
  }

  get taken(): number {
    return this.holders.size;
  }

  /** Takes a slot until the response closes, if one is free. */
  take(response: ServerResponse, holder: object = response): boolean {
    if (this.holders.size >= this.most || response.closed) return false;
    this.holders.add(holder);
    response.once('close', () => this.release(holder));
    return true;
  }

  /** Passes a response's slot to work that outlasts it. */
  pass(response: ServerResponse, holder: object): void {
    this.release(response);
    this.holders.add(holder);
  }

  release(holder: unknown): void {
    this.holders.delete(holder);
  }

  refuse(response: ServerResponse, id?: unknown): void {
    const variable = `BYLAW_MAX_${this.name.toUpperCase()}`;
    const message = `The server has its limit of ${this.most} open ${this.name}. Try again shortly, or raise ${variable}.`;
    response.setHeader('retry-after', '1');
    sendProblem(response, 429, message, id);
  }
}
