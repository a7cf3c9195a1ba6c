import { channel } from 'node:diagnostics_channel';

const requests = channel('bylaw:request');

/** Tells whoever listens in this process what was asked for, by names and never by values. The tests count these. */
export function announce(kind: 'tool' | 'resource' | 'prompt' | 'command', name: string, given: string[] = []): void {
  if (requests.hasSubscribers) requests.publish({ kind, name, given });
}
