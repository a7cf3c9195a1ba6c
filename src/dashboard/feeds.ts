import type { ErrorReport } from '../core/errors.ts';

/** The resources that the pages are made from. The server gives no others, and an export holds them all. */
export const FEEDS = {
  status: 'adr://project_status',
  report: 'adr://analysis_report',
  decisions: 'adr://adr_list',
  texts: 'adr://adr_texts',
  verdicts: 'adr://verdicts',
  instructions: 'adr://instruction_texts',
  breaches: 'adr://rule_violations',
  modules: 'adr://module_graph',
  findings: 'adr://findings',
  guide: 'bestpractices://topics',
  replaced: 'bestpractices://replaced',
  knowledge: 'adr://architectural_knowledge_graph',
  tasks: 'adr://todo_list',
} as const;

export type Feed = keyof typeof FEEDS;

export type Failure = Pick<ErrorReport, 'message' | 'suggestions'>;

export type Answer<Value = unknown> = { value: Value; error?: undefined } | { value?: undefined; error: Failure };

/** What an exported page holds in place of a server. */
export interface Snapshot {
  exported: string;
  answers: Record<Feed, Answer>;
}

export const SNAPSHOT_ID = 'snapshot';

export const isFeed = (name: string): name is Feed => Object.hasOwn(FEEDS, name);
