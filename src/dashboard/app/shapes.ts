import type { Finding, Severity } from '../../core/finding.ts';
import type { Skipped } from '../../core/scope.ts';
import type { ProjectGraph } from '../../features/context/project-graph.ts';
import type { SkippedFile, Status } from '../../features/decisions/adr.ts';
import type { AdrSummary } from '../../features/decisions/summary.ts';
import type { Ecosystem } from '../../features/overview/ecosystem.ts';
import type { ModuleGraph } from '../../features/overview/modules.ts';
import type { Component } from '../../features/overview/scores/score.ts';
import type { Topic } from '../../features/practices/topic.ts';
import type { Excerpt } from '../../features/review/project/excerpts.ts';
import type { LoadedRule, RuleProblem, RuleState } from '../../features/rules/rule.ts';
import type { Board } from '../../features/tasks/board.ts';
import type { TaskCounts } from '../../features/tasks/task.ts';

export type { Module, ModuleEdge } from '../../features/overview/modules.ts';
export type { LinkedTodo as Todo } from '../../features/tasks/board.ts';
export type { AdrSummary as Decision, Severity, Status };

export type ShownFinding = Finding & { excerpt?: Excerpt; baselined?: boolean };

export type Practice = Omit<Topic, 'name' | 'path' | 'subtopics'> & { id: string; uri: string };

export type Rule = Omit<LoadedRule, 'definition'> & { id: string; description: string; severity: Severity };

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
    byStatus: Record<Status, number>;
    byVerdict: Record<'upheld' | 'violated' | 'unchecked', number>;
    violated: { id: string; title: string; reason: string }[];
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
  rules: { rules: Rule[]; problems: RuleProblem[] };
  breaches: { violations: ShownFinding[] };
  modules: ModuleGraph;
  findings: { violations: ShownFinding[]; files: number; baselined: number; skipped: Skipped[] };
  guide: { topics: Practice[] };
  knowledge: ProjectGraph;
  tasks: Board & { counts: TaskCounts };
}
