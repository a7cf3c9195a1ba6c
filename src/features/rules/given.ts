import type { Control } from '../../core/async.ts';
import { isRecord } from '../../core/documents/document.ts';
import { SEVERITIES, type Severity } from '../../core/finding.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { withExamplesTried } from './examples.ts';
import { draftRule, type LoadedRule } from './rule.ts';
import { RULE_KINDS } from './schema.ts';
import { refuseBrokenArgument, verifyRules } from './verify.ts';

const LEVELS: Record<string, Severity> = {
  error: 'important',
  high: 'important',
  warning: 'nice-to-have',
  medium: 'nice-to-have',
  low: 'nice-to-have',
  info: 'nice-to-have',
};

/** Other ADR servers give a rule as `{id, name, pattern, severity, message}`, with a regular expression to forbid. */
function fromRegexForm(rule: unknown): unknown {
  if (!isRecord(rule) || typeof rule.pattern !== 'string' || RULE_KINDS.some((kind) => kind in rule)) return rule;
  const level = String(rule.severity).toLowerCase();
  const message = rule.message ?? rule.description ?? rule.name;
  return {
    id: String(rule.id ?? rule.name ?? '')
      .trim()
      .replace(/[\s:,]+/g, '-'),
    'forbid-text': rule.pattern,
    severity:
      SEVERITIES.find((severity) => severity === level) ?? (Object.hasOwn(LEVELS, level) ? LEVELS[level] : 'important'),
    ...(message !== undefined && { message }),
  };
}

/** A proposal of `generate_rules` may be passed on whole. */
function unwrap(entry: unknown): unknown {
  return isRecord(entry) && isRecord(entry.rule) && !('id' in entry) ? entry.rule : entry;
}

/** Validates the rules that a caller passed as `rules`, and throws for the first that is broken. */
export async function acceptRules(
  given: readonly unknown[],
  workspace: Workspace,
  control: Control,
): Promise<LoadedRule[]> {
  const { conformRules } = await import('./parse.ts');
  const parsed = conformRules(given.map(unwrap).map(fromRegexForm), {
    file: 'rules',
    lineOf: ([index]) => Number(index) + 1,
  });
  refuseBrokenArgument({ rules: [], problems: parsed.problems.map((problem) => ({ ...problem, state: 'binding' })) });
  const drafts = parsed.rules.map(({ definition, file, line }) => draftRule(definition, file, line));
  return refuseBrokenArgument(await withExamplesTried(await verifyRules(drafts, control), workspace, control));
}
