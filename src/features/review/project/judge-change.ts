import { loadConfig } from '../../../core/config.ts';
import type { Finding } from '../../../core/finding.ts';
import { readLog } from '../../../core/git/log.ts';
import type { Scope } from '../../../core/scope.ts';
import { evaluateRules } from '../../rules/evaluate.ts';
import { loadRules } from '../../rules/load.ts';
import type { LoadedRule } from '../../rules/rule.ts';
import { kindOf } from '../../rules/schema.ts';
import { applyLevels } from '../levels.ts';
import { ofShard } from '../shard.ts';
import type { ChangeReview } from './review-changes.ts';
import { isUnder } from './select.ts';

/** The rules in force that judge a change or its commit messages, and not the files as they are. */
function onChanges(rules: readonly LoadedRule[]): LoadedRule[] {
  return rules.filter(
    ({ definition, state }) => state !== 'off' && /change|message/.test(kindOf(definition).kind.judges ?? ''),
  );
}

/** What a change itself breaks. No baseline holds such a finding, since it has no life beyond the change. */
export async function judgeChange(
  scope: Scope,
  { changes, rules, paths }: ChangeReview,
  since?: string,
): Promise<Finding[]> {
  const own = onChanges(rules.after);
  if (own.length === 0) return [];
  const { workspace, signal } = scope;
  const readsMessages = since !== undefined && own.some(({ definition }) => definition['commit-message']);
  const commits = readsMessages
    ? await readLog(workspace.root, ['--no-merges', `${changes.base}..HEAD`], { signal })
    : [];
  const messages = commits.map(({ hash, subject, body }) => ({ commit: hash, text: `${subject}\n\n${body}` }));
  const { findings } = await evaluateRules(own, { workspace, signal, files: [], changed: changes.paths, messages });
  const isOnMessage = ({ rule }: Finding): boolean =>
    own.some(({ definition }) => definition.id === rule && definition['commit-message']);
  const asked = findings.filter((finding) => isOnMessage(finding) || isUnder(paths, finding.file ?? ''));
  return ofShard(
    scope,
    applyLevels(asked, loadConfig(workspace)).map((finding) => ({ ...finding, file: finding.file ?? '' })),
  );
}

/** The ids of the rules that a review of files, and not of a change, cannot apply. */
export async function rulesLeftOut({ workspace, signal }: Scope): Promise<string[]> {
  return onChanges((await loadRules(workspace, { signal })).rules).map(({ definition }) => definition.id);
}
