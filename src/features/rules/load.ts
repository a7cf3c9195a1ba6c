import { yieldIfBusy } from '../../core/async.ts';
import type { Outline } from '../../core/documents/outline.ts';
import { invalidFile } from '../../core/errors.ts';
import { spaces } from '../../core/syntax/blank.ts';
import { Lines } from '../../core/syntax/lines.ts';
import { readFolder } from '../../core/workspace/listing.ts';
import { perFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { Decisions } from '../decisions/adr.ts';
import { decisionUri, type LoadOptions, loadDecisions } from '../decisions/load.ts';
import { type InstructionFile, type Instructions, loadInstructions } from '../instructions/load.ts';
import { asList } from './globs.ts';
import type { ParsedRules } from './parse.ts';
import type { LoadedRule, RuleState } from './rule.ts';
import type { Rule } from './schema.ts';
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
  /** The files that its rules are limited to, and the folder that their paths may be written from. */
  place?: Pick<InstructionFile, 'scope' | 'home'>;
  /** Why it could not be read. */
  error?: unknown;
}

const parsedBlocks = new WeakMap<RuleSource['blocks'], ParsedRules[]>();
const asOneBlock = perFile(({ text }) => [{ text, line: 1 }]);

/** In a nested file, `in` and `except` may be written from the project's root or from that file's folder. */
function limited(rule: Rule, { scope = [], home = '.' }: Partial<NonNullable<RuleSource['place']>> = {}): Rule {
  if (scope.length === 0) return rule;
  const fromRoot = (list: Rule['in']): string[] =>
    asList(list).map((glob) =>
      glob.replace(
        /^(!?)(?:\.\/)?(.*)/s,
        (_, not: string, rest: string) =>
          not + (home === '.' || `${rest}/`.startsWith(`${home}/`) ? rest : `${home}/${rest}`),
      ),
    );
  const isFolder = scope.join() === `${home}/**`;
  // The globs of a Cursor rule say when it is read, and not where a command may run.
  if (!isFolder && rule['forbid-command']) return rule;
  const except = rule.except && { except: fromRoot(rule.except) };
  if (!rule.in) return { ...rule, in: scope, ...except };
  return { ...rule, in: fromRoot(rule.in), ...(!isFolder && { within: scope }), ...except };
}

async function rulesOf({ path, state, blocks, adr, place, error }: RuleSource): Promise<LoadedRules> {
  const { parseRules, toProblem } = await parser();
  if (error) return { rules: [], problems: [{ ...toProblem(error, path, 1), state }] };
  const parsed = parsedBlocks.get(blocks) ?? blocks.map(({ text, line }) => parseRules(text, path, line));
  parsedBlocks.set(blocks, parsed);
  return {
    rules: parsed
      .flatMap(({ rules }) => rules)
      .map((rule) => ({ ...rule, definition: limited(rule.definition, place), state, ...(adr && { adr }) })),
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
    const adr = blocks.length > 0 ? { id, title, status, uri: decisionUri(id) } : undefined;
    return { path, state: standing === 'retired' ? 'off' : standing, blocks, adr };
  });
}

const blocksOf = new WeakMap<Outline, RuleSource['blocks']>();

/** Tools copy one set of instructions into several files, so a block that repeats another counts once. */
async function fromInstructions({ files, unreadable }: Instructions, { warn }: LoadOptions): Promise<RuleSource[]> {
  for (const { file, reason } of unreadable) warn?.(`Any rules or statements in ${file} were not read: ${reason}`);
  const sources: RuleSource[] = [];
  const seen = new Set<string>();
  for (const each of files.filter(({ file }) => /(```|~~~|\[source,|code-block::).*\bbylaw\b/i.test(file.text))) {
    const outline = await each.outline();
    const all = blocksOf.get(outline) ?? outline.blocks.filter(({ labels }) => labels?.includes('bylaw'));
    blocksOf.set(outline, all);
    const keyOf = ({ text }: { text: string }): string => `${each.scope} ${text.trim()}`;
    const fresh = all.filter((block) => !seen.has(keyOf(block)));
    for (const block of all) seen.add(keyOf(block));
    sources.push({ path: each.path, state: 'binding', blocks: fresh.length < all.length ? fresh : all, place: each });
  }
  return sources;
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

/** The rules of the project's decisions, instruction files and `.bylaw/rules/`. A broken rule is a problem, and hides no other. */
export async function loadRules(
  workspace: Workspace,
  options: LoadOptions = {},
  loaded?: Decisions,
): Promise<LoadedRules> {
  const decisions = loaded ?? (await loadDecisions(workspace, options));
  const sources = [
    ...fromDecisions(decisions, options),
    ...(await fromInstructions(await loadInstructions(workspace, options, decisions.adrs), options)),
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
