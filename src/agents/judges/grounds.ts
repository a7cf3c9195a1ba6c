import type { Finding } from '../../core/finding.ts';
import { abbreviate } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { Bylaws } from '../../features/compliance/bylaws.ts';
import { rulesOfSentences } from '../../features/compliance/statements.ts';
import { describeBriefly, whatIsDecided } from '../../features/context/brief.ts';
import { loadProse } from '../../features/prose/sources.ts';
import type { Suppression } from '../../features/review/project/suppression.ts';
import type { LoadedRule } from '../../features/rules/rule.ts';
import type { Item } from './wording.ts';

/** The team's sentence behind a rule: the one that it quotes, the one above its block, or its record's decision. */
async function sentenceOf(rule: LoadedRule, { adrs }: Bylaws, workspace: Workspace): Promise<string | undefined> {
  if (rule.definition.source) return rule.definition.source.quote;
  if (rule.file.startsWith('.bylaw/')) return undefined;
  const explaining = [...rulesOfSentences(await loadProse(workspace, adrs, {}), [rule]).keys()];
  const adr = adrs.find(({ path }) => path === rule.file);
  return explaining.map(({ text }) => text).join(' ') || (adr && (whatIsDecided(adr) || adr.title));
}

/** Why a rule holds, in the team's own words, and what to do instead. */
export async function groundsOf(rule: LoadedRule, bylaws: Bylaws, workspace: Workspace): Promise<string[]> {
  const { definition, file, line } = rule;
  const sentence = await sentenceOf(rule, bylaws, workspace);
  const message = definition.message?.trim();
  return [
    ...(sentence ? [`${definition.source?.path ?? file} says: "${abbreviate(sentence, 300)}"`] : []),
    ...(message && !sentence?.includes(message) ? [message] : []),
    `Rule ${definition.id} (${file}:${line}): ${describeBriefly(definition)}`,
  ];
}

export function describeFindings(findings: readonly Finding[], bylaws: Bylaws, workspace: Workspace): Promise<Item[]> {
  const known = new Map<LoadedRule, Promise<string[]>>();
  const describe = async ({ file, line, rule: id, issue, recommendation }: Finding): Promise<Item> => {
    const rule = bylaws.rules.find(({ definition, state }) => definition.id === id && state !== 'off');
    if (!rule) return [`${file}:${line}: ${issue} [${id}]`, recommendation];
    known.set(rule, known.get(rule) ?? groundsOf(rule, bylaws, workspace));
    return [`${file}:${line}: ${issue}`, ...((await known.get(rule)) ?? [])];
  };
  return Promise.all(findings.map(describe));
}

export function describeWeakening({ file, line, description }: Suppression): Item {
  return [`${file}${line ? `:${line}` : ''}: ${description}`];
}

/** Why each rule in force that is broken could not be loaded. */
export function problemsOf({ problems }: Bylaws): string[] {
  return problems.flatMap(({ state, file, line, message }) => (state === 'off' ? [] : `${file}:${line}: ${message}`));
}
