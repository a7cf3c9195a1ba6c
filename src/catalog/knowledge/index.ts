import type { Toolset } from '../catalog.ts';
import { checkLinks, validateSchemas } from './checking.ts';
import { getState, nextAction } from './reading.ts';
import { logEvent, updateState } from './writing.ts';

export const knowledge: Toolset = {
  name: 'knowledge',
  description: 'The identity, state and log of an asset or service, and the checks that keep them sound.',
  tools: [getState, nextAction, validateSchemas, checkLinks, logEvent, updateState],
};
