import { loadConfig } from '../core/config.ts';
import { isAtLeast, SEVERITIES, type Severity } from '../core/finding.ts';
import type { Workspace } from '../core/workspace/workspace.ts';
import { loadBylaws } from '../features/compliance/bylaws.ts';
import { applyLevels } from '../features/review/levels.ts';
import { atLine } from '../features/rules/kind.ts';
import { toFinding } from '../features/rules/rule.ts';
import type { Rule } from '../features/rules/schema.ts';
import { outputMasking } from '../features/secrets/output-masking.ts';
import { groundsOf, problemsOf } from './judges/grounds.ts';

/** All that judging a command needs of a project. It is plain JSON, so that it can be cached. */
export interface CommandPolicy {
  /** The binding rules on commands and messages, each with the values of `--fail-on` at which it denies. */
  rules: { definition: Rule; deniesAt: Severity[]; grounds: string[] }[];
  /** Why some rule could not be loaded. */
  problems: string[];
  isMasked: boolean;
}

export async function loadCommandPolicy(workspace: Workspace): Promise<CommandPolicy> {
  const bylaws = await loadBylaws(workspace, {});
  const rules: CommandPolicy['rules'] = [];
  for (const rule of bylaws.rules) {
    const { definition, state, file } = rule;
    if (state !== 'binding' || !(definition['forbid-command'] ?? definition['commit-message'])) continue;
    const [levelled] = applyLevels([toFinding(rule, { ...atLine(file), issue: '' })], loadConfig(workspace));
    const deniesAt = SEVERITIES.filter((threshold) => levelled && isAtLeast(levelled.severity, threshold));
    rules.push({ definition, deniesAt, grounds: await groundsOf(rule, bylaws, workspace) });
  }
  return { rules, problems: problemsOf(bylaws), isMasked: outputMasking(workspace) !== undefined };
}
