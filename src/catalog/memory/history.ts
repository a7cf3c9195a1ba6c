import * as z from 'zod';
import { countBy } from '../../core/counting.ts';
import { loadHistory } from '../../features/calls/record.ts';
import { retentionDays, type Turn, turnSchema } from '../../features/calls/store.ts';
import { openMemory } from '../../features/memory/open.ts';
import type { Call } from '../call.ts';
import { defineTool } from '../tool.ts';
import { isWithin, moment } from './period.ts';

const counts = z.record(z.string(), z.int());

async function turnsOf({ workspace, warn }: Call): Promise<Turn[]> {
  if (retentionDays() === 0) warn('Call history is off, because of BYLAW_HISTORY_DAYS.');
  return (await loadHistory(workspace.root)).turns;
}

/** Values only, so that a keyword such as "result" does not match every call. */
function textOf(value: unknown): string {
  return typeof value === 'object' && value !== null
    ? Object.values(value).map(textOf).join('\n')
    : String(value ?? '');
}

export const queryConversationHistory = defineTool({
  name: 'query_conversation_history',
  title: 'Search past calls',
  description: "Search this project's past tool calls, from any session, newest first. Secrets are masked.",
  input: {
    keyword: z.string().optional().describe('Words that the tool, its arguments or its outcome must all hold.'),
    toolsUsed: z.array(z.string()).optional(),
    dateRange: z.object({ start: moment.optional(), end: moment.optional() }).optional(),
  },
  output: { turns: z.array(turnSchema) },
  paged: 'turns',
  unrecorded: true,
  async run({ keyword = '', toolsUsed = [], dateRange }, call) {
    const words = keyword.toLowerCase().split(/\s+/);
    const turns = (await turnsOf(call)).filter(({ timestamp, durationMs: _duration, ...turn }) => {
      if (toolsUsed.length > 0 && !toolsUsed.includes(turn.tool)) return false;
      const text = textOf(turn).toLowerCase();
      return isWithin(timestamp, dateRange?.start, dateRange?.end) && words.every((word) => text.includes(word));
    });
    return { turns };
  },
});

export const getConversationSnapshot = defineTool({
  name: 'get_conversation_snapshot',
  title: 'Get the latest calls',
  description: "Get this project's latest tool calls, newest first, to pick up where an earlier session stopped.",
  input: { recentTurnCount: z.int().min(1).default(5) },
  output: { recentTurns: z.array(turnSchema), totalTurns: z.int(), toolsUsed: counts },
  unrecorded: true,
  async run({ recentTurnCount }, call) {
    const turns = await turnsOf(call);
    return {
      recentTurns: turns.slice(0, recentTurnCount),
      totalTurns: turns.length,
      toolsUsed: countBy(turns, ({ tool }) => tool),
    };
  },
});

export const getMemoryStats = defineTool({
  name: 'get_memory_stats',
  title: 'Count what is remembered',
  description: 'Get the counts and sizes of the memory graph and of the call history.',
  input: {},
  output: {
    entities: z.int(),
    observations: z.int(),
    relations: z.int(),
    entityTypes: counts,
    location: z.string(),
    bytes: z.int(),
    damagedLines: z.int(),
    history: z.object({ turns: z.int(), bytes: z.int(), retentionDays: z.int(), oldest: z.string().optional() }),
  },
  unrecorded: true,
  async run(_args, call) {
    const store = openMemory(call.workspace);
    const { entities, relations } = (await store.read(call)).data();
    const { turns, bytes } = await loadHistory(call.workspace.root);
    return {
      entities: entities.length,
      observations: entities.reduce((sum, { observations }) => sum + observations.length, 0),
      relations: relations.length,
      entityTypes: countBy(entities, ({ entityType }) => entityType),
      ...(await store.stats()),
      history: { turns: turns.length, bytes, retentionDays: retentionDays(), oldest: turns.at(-1)?.timestamp },
    };
  },
});
