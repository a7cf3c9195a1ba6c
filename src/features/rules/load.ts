import { yieldIfBusy } from '../../core/async.ts';
import { invalidFile } from '../../core/errors.ts';
import { spaces } from '../../core/syntax/blank.ts';
import { Lines } from '../../core/syntax/lines.ts';
import { readFolder } from '../../core/workspace/listing.ts';
import { perFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { Decisions } from '../decisions/adr.ts';
import { decisionUri, type LoadOptions, loadDecisions } from '../decisions/load.ts';
import type { ParsedRules } from './parse.ts';
import type { LoadedRule, RuleState } from './rule.ts';
import { type LoadedRules, verifyRules } from './verify.ts';

export const RULES_FOLDER = '.bylaw/rules';

/** A project without rules never loads the parser, nor the libraries behind it. */
const parser = (): Promise<typeof import('./parse.ts')> => import('./parse.ts');

/** A file that may hold rules. */
export interface RuleSource {
  path: string;
  state: RuleState;
  /** The YAML of each list of rules, and the line on which it starts. The same list, while the file stays the same. */
  blocks: readonly { text: string; line: number }[];
  adr?: LoadedRule['adr'];
  /** Why it could not be read. */
  error?: unknown;
}

const parsedBlocks = new WeakMap<RuleSource['blocks'], ParsedRules[]>();
const asOneBlock = perFile(({ text }) => [{ text, line: 1 }]);

async function rulesOf({ path, state, blocks, adr, error }: RuleSource): Promise<LoadedRules> {
  const { parseRules, toProblem } = await parser();
  if (error) return { rules: [], problems: [{ ...toProblem(error, path, 1), state }] };
  const parsed = parsedBlocks.get(blocks) ?? blocks.map(({ text, line }) => parseRules(text, path, line));
  parsedBlocks.set(blocks, parsed);
  return {
    rules: parsed.flatMap(({ rules }) => rules).map((rule) => ({ ...rule, state, ...(adr && { adr }) })),
    problems: parsed.flatMap(({ problems }) => problems).map((problem) => ({ ...problem, state })),
  };
}

const conflictIn = perFile(({ text, path }) => {
  // A record about git may show a conflict in a block of code.
  const prose = text.includes('<<<<<<< ')
    ? text.replace(/^```(?!bylaw).*\r?\n[\s\S]*?^```|^```bylaw[\s\S]*?^```/gm, (block) =>
        block.startsWith('```bylaw') ? block : spaces(block),
      )
    : '';
  const start = /^>{7} /m.test(prose) ? prose.search(/^<{7} /m) : -1;
  if (start < 0) return undefined;
  return invalidFile(
    path,
    new Lines(text).position(start).line,
    'this record has a merge conflict, so it is unclear which rules hold.',
    ['Resolve the conflict.'],
  );
});

function fromDecisions({ adrs, skipped }: Decisions, { warn }: LoadOptions): RuleSource[] {
  for (const { path, reason } of skipped.filter(({ failed }) => failed))
    warn?.(`Any rules in ${path} were not checked: ${reason}`);
  return adrs.map(({ id, title, status, statusText, standing, path, file, ruleBlocks: blocks }) => {
    // Either side may retire a rule, so neither is believed.
    const error = conflictIn(file);
    if (error) return { path, state: 'binding', blocks: [], error };
    if (blocks.length > 0 && status === 'unknown' && statusText && standing === 'binding')
      warn?.(`The status of ${path} is unclear ("${statusText}"), so its rules bind.`);
    const adr = { id, title, status, uri: decisionUri(id) };
    return { path, state: standing === 'retired' ? 'off' : standing, blocks, adr };
  });
}

/** Whatever .gitignore says. Links to folders are not followed. */
function filesBelow(workspace: Workspace, folder: string): string[] {
  return readFolder(workspace.locate(folder), folder).flatMap((entry) =>
    entry.isDirectory() ? filesBelow(workspace, `${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
}

export function ruleFiles(workspace: Workspace, unsaved?: LoadOptions['unsaved']): string[] {
  if (!workspace.isProject) return [];
  const inFolder = workspace.stat(RULES_FOLDER) ? filesBelow(workspace, RULES_FOLDER) : [];
  const saved = [`${RULES_FOLDER}.yaml`, `${RULES_FOLDER}.yml`, ...inFolder, ...(workspace.overlay?.keys() ?? [])];
  const isRuleFile = (path: string): boolean => /^\.bylaw\/rules(\/[^./][^/]*)*\.ya?ml$/i.test(path);
  // A link that leads nowhere is kept, to be reported.
  const isThere = (path: string): boolean =>
    workspace.exists(path) || (inFolder.includes(path) && !workspace.overlay?.has(path));
  return [
    ...new Set([...saved.filter(isRuleFile).filter(isThere), ...[...(unsaved?.keys() ?? [])].filter(isRuleFile)]),
  ];
}

function fromRuleFiles(workspace: Workspace, { unsaved }: LoadOptions): RuleSource[] {
  return ruleFiles(workspace, unsaved).map((path) => {
    try {
      return { path, state: 'binding', blocks: asOneBlock(unsaved?.get(path) ?? workspace.read(path)) };
    } catch (error) {
      return { path, state: 'binding', blocks: [], error };
    }
  });
}

/** The rules of the project's decisions and of `.bylaw/rules/`. A broken rule is a problem, and hides no other. */
export async function loadRules(
  workspace: Workspace,
  options: LoadOptions = {},
  loaded?: Decisions,
): Promise<LoadedRules> {
  const sources = [
    ...fromDecisions(loaded ?? (await loadDecisions(workspace, options)), options),
    ...fromRuleFiles(workspace, options),
  ];
  const parts: LoadedRules[] = [];
  for (const source of sources.filter(({ blocks, error }) => blocks.length > 0 || error)) {
    await yieldIfBusy(options.signal);
    parts.push(await rulesOf(source));
  }
  const { rules, problems } = await verifyRules(
    parts.flatMap((part) => part.rules),
    options,
  );
  return { rules, problems: [...parts.flatMap((part) => part.problems), ...problems] };
}
