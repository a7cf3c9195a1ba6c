import type { Toolset } from '../catalog.ts';
import { addObservations, createEntities, createRelations } from './adding.ts';
import { compactMemory, deleteEntities, deleteObservations, deleteRelations } from './deleting.ts';
import { expandAnalysisSection, expandMemory } from './expand.ts';
import { getConversationSnapshot, getMemoryStats, queryConversationHistory } from './history.ts';
import { memoryLoading } from './memory-loading.ts';
import { knowledgeGraph, openNodes, readGraph, searchNodes } from './reading.ts';
import { snapshot, snapshots } from './snapshots.ts';

export const memory: Toolset = {
  name: 'memory',
  description: 'What the team and its agents have learned, past calls, and the rest of long results.',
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
    memoryLoading,
    queryConversationHistory,
    getConversationSnapshot,
    getMemoryStats,
    expandMemory,
    expandAnalysisSection,
  ],
  resources: [knowledgeGraph, snapshots, snapshot],
};
