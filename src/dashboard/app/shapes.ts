import type { Finding, Severity } from '../../core/finding.ts';
import type { Skipped } from '../../core/scope.ts';
import type { Verdicts } from '../../features/compliance/verdicts.ts';
import type { ProjectGraph } from '../../features/context/project-graph.ts';
import type { SkippedFile, Status } from '../../features/decisions/adr.ts';
import type { AdrSummary } from '../../features/decisions/summary.ts';
import type { Ecosystem } from '../../features/overview/ecosystem.ts';
import type { ModuleGraph } from '../../features/overview/modules.ts';
import type { Component } from '../../features/overview/scores/score.ts';
import type { Topic } from '../../features/practices/topic.ts';
import type { Excerpt } from '../../features/review/project/excerpts.ts';
import type { RuleState } from '../../features/rules/rule.ts';
import type { Board } from '../../features/tasks/board.ts';
import type { TaskCounts } from '../../features/tasks/task.ts';

export type { JudgedRule as Rule } from '../../features/compliance/judge-rules.ts';
export type { JudgedStatement as Statement } from '../../features/compliance/verdicts.ts';
export type { Module, ModuleEdge } from '../../features/overview/modules.ts';
export type { AdrSummary as Decision, Severity, Status };

export type ShownFinding = Finding & { excerpt?: Excerpt; baselined?: boolean };

export type Practice = Omit<Topic, 'name' | 'path' | 'subtopics'> & { id: string; uri: string; page?: string };

export type Todo = Board['todos'][number] & { description?: string };

export interface ProjectStatus {
  name: string;
  code: { files: number; lines: number; languages: Ecosystem['languages'] };
  scores: Record<Component | 'overall', number | null>;
  findings: {
    total: number;
    bySeverity: Record<Severity, number>;
    baselined: number;
    topRules: { rule: string; severity: Severity; count: number; file?: string; line: number }[];
  };
  decisions: {
    total: number;
  };
  rules: { total: number; byState: Record<RuleState, number>; broken: number };
  tasks: TaskCounts;
  git: { branch: string | null; commit: string | null; clean: boolean } | null;
}

/** What the pages use of each feed's resource. */
export interface Shapes {
  status: ProjectStatus;
  report: Ecosystem;
  decisions: { adrs: AdrSummary[]; skipped: SkippedFile[] };
  texts: { adrs: { id: string; content: string }[] };
  verdicts: Verdicts;
  instructions: { files: { path: string; scope: string[]; content: string }[] };
  breaches: { violations: ShownFinding[] };
  modules: ModuleGraph;
  findings: { violations: ShownFinding[]; files: number; baselined: number; skipped: Skipped[] };
  guide: { topics: Practice[] };
  replaced: { topics: Practice[] };
  knowledge: ProjectGraph;
  tasks: Omit<Board, 'todos'> & { todos: Todo[]; counts: TaskCounts };
}
