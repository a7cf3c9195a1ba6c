import { yieldIfBusy } from '../../core/async.ts';
import { readFolder } from '../../core/workspace/listing.ts';
import { perFile, type TextFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { Adr, Decisions } from '../decisions/adr.ts';
import { decisionUri, type LoadOptions, loadDecisions } from '../decisions/load.ts';
import type { ParsedRules } from './parse.ts';
import type { LoadedRule, RuleState } from './rule.ts';
import { type LoadedRules, verifyRules } from './verify.ts';

export const RULES_FOLDER = '.bylaw/rules';

/** A project without rules never loads the parser, nor the libraries behind it. */
const parser = (): Promise<typeof import('./parse.ts')> => import('./parse.ts');

const parsedBlocks = new WeakMap<Adr['ruleBlocks'], ParsedRules[]>();
const parseFile = perFile(async ({ text, path }: TextFile) => (await parser()).parseRules(text, path));

function placed({ rules, problems }: ParsedRules, state: RuleState, adr?: LoadedRule['adr']): LoadedRules {
  return {
    rules: rules.map((rule) => ({ ...rule, state, ...(adr && { adr }) })),
    problems: problems.map((problem) => ({ ...problem, state })),
  };
}

async function fromDecision({ id, title, status, standing, path, ruleBlocks }: Adr): Promise<LoadedRules[]> {
  let blocks = parsedBlocks.get(ruleBlocks);
  if (!blocks) {
    const { parseRules } = await parser();
    blocks = ruleBlocks.map(({ text, line }) => parseRules(text, path, line));
    parsedBlocks.set(ruleBlocks, blocks);
  }
  const state = standing === 'retired' ? 'off' : standing;
  return blocks.map((block) => placed(block, state, { id, title, status, uri: decisionUri(id) }));
}

export function ruleFiles(workspace: Workspace, unsaved?: LoadOptions['unsaved']): string[] {
  const exists = workspace.isProject && workspace.stat(RULES_FOLDER);
  const saved = exists
    ? readFolder(workspace.locate(RULES_FOLDER), RULES_FOLDER).map(({ name }) => `${RULES_FOLDER}/${name}`)
    : [];
  return [...new Set([...saved, ...(unsaved?.keys() ?? [])])].filter((path) =>
    /^\.bylaw\/rules\/[^./][^/]*\.ya?ml$/i.test(path),
  );
}

async function fromFile(workspace: Workspace, path: string, unsaved: LoadOptions['unsaved']): Promise<LoadedRules> {
  try {
    return placed(await parseFile(unsaved?.get(path) ?? workspace.read(path)), 'binding');
  } catch (error) {
    return placed({ rules: [], problems: [(await parser()).toProblem(error, path, 1)] }, 'binding');
  }
}

/** The rules of the project's decisions and of `.bylaw/rules/`. A broken rule is a problem, and hides no other. */
export async function loadRules(
  workspace: Workspace,
  options: LoadOptions = {},
  loaded?: Decisions,
): Promise<LoadedRules> {
  const { adrs, skipped } = loaded ?? (await loadDecisions(workspace, options));
  for (const { path, reason } of skipped.filter(({ failed }) => failed)) {
    options.warn?.(`Any rules in ${path} were not checked: ${reason}`);
  }
  const parts: LoadedRules[] = [];
  for (const adr of adrs.filter(({ ruleBlocks }) => ruleBlocks.length > 0)) {
    await yieldIfBusy(options.signal);
    if (adr.status === 'unknown' && adr.statusText && adr.standing === 'binding') {
      options.warn?.(`The status of ${adr.path} is unclear ("${adr.statusText}"), so its rules bind.`);
    }
    parts.push(...(await fromDecision(adr)));
  }
  for (const path of ruleFiles(workspace, options.unsaved))
    parts.push(await fromFile(workspace, path, options.unsaved));

  const { rules, problems } = await verifyRules(
    parts.flatMap((part) => part.rules),
    options,
  );
  return { rules, problems: [...parts.flatMap((part) => part.problems), ...problems] };
}
