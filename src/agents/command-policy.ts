import { loadConfig } from '../core/config.ts';
import type { Severity } from '../core/finding.ts';
import type { Workspace } from '../core/workspace/workspace.ts';
import { applyLevels } from '../features/review/levels.ts';
import { atLine } from '../features/rules/kind.ts';
import { loadRules } from '../features/rules/load.ts';
import { type LoadedRule, toFinding } from '../features/rules/rule.ts';
import { outputMasking } from '../features/secrets/output-masking.ts';

/** All that judging a command needs of a project. It is plain JSON, and follows from the project's files alone. */
export interface CommandPolicy {
  /** The binding rules on commands and messages, each with the severity that the config gives it. */
  rules: (LoadedRule & { severity: Severity })[];
  /** Why some rule could not be loaded. */
  problems: string[];
  isMasked: boolean;
}

export async function loadCommandPolicy(workspace: Workspace): Promise<CommandPolicy> {
  const { rules, problems } = await loadRules(workspace);
  const config = loadConfig(workspace);
  return {
    rules: rules
      .filter(
        ({ state, definition }) =>
          state === 'binding' && (definition['forbid-command'] ?? definition['commit-message']),
      )
      .flatMap((rule) =>
        applyLevels([toFinding(rule, { ...atLine(rule.file), issue: '' })], config).map(({ severity }) => ({
          ...rule,
          severity,
        })),
      ),
    problems: problems.flatMap(({ state, file, line, message }) =>
      state === 'off' ? [] : `${file}:${line}: ${message}`,
    ),
    isMasked: outputMasking(workspace) !== undefined,
  };
}
