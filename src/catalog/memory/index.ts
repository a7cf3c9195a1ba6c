import type { Toolset } from '../catalog.ts';
import { addObservations, createEntities, createRelations } from './adding.ts';
import { compactMemory, deleteEntities, deleteObservations, deleteRelations } from './deleting.ts';
import { expandAnalysisSection, expandMemory } from './expand.ts';
import { knowledgeGraph, openNodes, readGraph, searchNodes } from './reading.ts';

export const memory: Toolset = {
  name: 'memory',
  description: 'What the team and its agents have learned, and the rest of long results.',
  tools: [
    createEntities,
    createRelations,
    addObservations,
    deleteEntities,
    deleteObservations,
    deleteRelations,
    readGraph,
    searchNodes,
    openNodes,
    compactMemory,
    expandMemory,
    expandAnalysisSection,
  ],
  resources: [knowledgeGraph],
};
