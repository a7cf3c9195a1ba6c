import { loadReads } from '../../features/calls/reads.ts';
import type { Resource } from '../resource.ts';

export const usage: Resource = {
  uri: 'adr://usage',
  name: 'Usage',
  description: 'How often each resource of this project was read on this machine, the most read first.',
  list: 'resources',
  async read(_variables, { workspace }) {
    const resources = (await loadReads(workspace.root)).filter(({ uri }) => uri !== usage.uri);
    return { reads: resources.reduce((sum, { reads }) => sum + reads, 0), resources };
  },
};
