import type { Finding } from '../../core/finding.ts';
import type { Scope, Skipped } from '../../core/scope.ts';
import type { ProjectFiles } from '../../core/workspace/project-files.ts';
import { type Breach, type LoadedRule, toFinding } from './rule.ts';
import { bearsOn, governs } from './selection.ts';

/** One run of rules over a scope, and what it has found so far. */
export class Evaluation {
  readonly scope: Scope;
  readonly project: ProjectFiles;
  readonly inScope: ReadonlySet<string>;
  /** The files that hold rules, in force or not. */
  readonly ruleFiles: ReadonlySet<string>;
  readonly findings: Finding[] = [];
  readonly examined = new Set<string>();
  readonly skipped = new Map<string, Skipped>();
  private readonly governed = new Map<string, string[]>();

  constructor(scope: Scope, project: ProjectFiles, rules: readonly LoadedRule[]) {
    this.scope = scope;
    this.project = project;
    this.inScope = new Set(scope.files);
    this.ruleFiles = new Set(rules.map(({ file }) => file));
  }

  /** The files in scope that a rule bears on. */
  filesOf({ definition }: LoadedRule): string[] {
    // Many rules govern the same files.
    const key = JSON.stringify([definition.in, definition.except]);
    const governed = this.governed.get(key) ?? this.scope.files.filter((path) => governs(definition, path));
    this.governed.set(key, governed);
    return governed.filter((path) => bearsOn(definition, path));
  }

  /** Whether findings about the whole project, which point at the rule's own line, belong in this result. */
  coversRule({ file }: LoadedRule): boolean {
    return this.scope.isWholeProject === true || this.inScope.has(file);
  }

  report(rule: LoadedRule, breach: Breach): void {
    this.findings.push(toFinding(rule, breach));
  }

  skip(skipped: Skipped): void {
    this.skipped.set(skipped.file, skipped);
  }
}
