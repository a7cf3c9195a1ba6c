import type { Toolset } from '../catalog.ts';
import { discoverExistingAdrs } from './discover-existing-adrs.ts';
import { adrById, adrList } from './resources.ts';

export const decisions: Toolset = {
  name: 'decisions',
  description: 'Read, write and enforce architecture decision records.',
  tools: [discoverExistingAdrs],
  resources: [adrList, adrById],
};
