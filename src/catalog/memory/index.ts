import type { Toolset } from '../catalog.ts';
import { expandAnalysisSection, expandMemory } from './expand.ts';

export const memory: Toolset = {
  name: 'memory',
  description: 'What the team and its agents have learned, and the rest of long results.',
  tools: [expandMemory, expandAnalysisSection],
};
