import type { Command } from 'commander';
import { groupBy, plural } from '../../../core/strings.ts';
import { adoptProposals } from '../../../features/proposals/adopt.ts';
import { type Proposal, proposeRules } from '../../../features/proposals/propose.ts';
import { rulesToYaml } from '../../../features/rules/describe.ts';
import { RULES_FOLDER } from '../../../features/rules/load.ts';
import { addRules } from '../../../features/rules/save.ts';
import { inTerminal, masked } from '../../answer.ts';
import { locatePaths } from '../../paths.ts';
import { paint, printAs, printable } from '../../terminal.ts';

interface Flags {
  format: string;
  write?: boolean;
  model?: boolean;
}

function showProposal({
  rule: { message, source: _source, examples: _examples, ...rule },
  line,
  quote,
  violations,
  sample,
  examples,
}: Proposal): string {
  const when = sample ? `in a sample of ${sample.files} of its ${plural(sample.of, 'file')}` : 'today';
  const today =
    violations === 0
      ? `no violations ${when}`
      : `${plural(violations, 'violation')} ${when}${examples[0] ? `, such as ${examples[0]}` : ''}`;
  const source = line === undefined ? message : `line ${line}: "${quote}"`;
  const yaml = printable(rulesToYaml([rule]).trimEnd()).replace(/^/gm, '    ');
  return `  ${paint('dim', printable(source ?? ''))}\n${yaml}\n    ${paint(violations > 0 ? 'yellow' : 'green', printable(`# ${today}`))}`;
}

/** A paragraph for each file that proposals were read from. */
export function showProposals(rules: readonly Proposal[]): string[] {
  const inferred = 'Kept by the code already; copy those you want into a record or .bylaw/rules/';
  return [...groupBy(rules, ({ path }) => path)].map(([path = inferred, own]) =>
    [paint('bold', printable(path)), ...own.map(showProposal)].join('\n'),
  );
}

function adviceOn(rules: readonly Proposal[], changed: readonly string[]): string {
  const broken = rules.filter(({ violations }) => violations > 0).length;
  if (rules.length === 0) return 'The instruction files and the records give no new rule.';
  if (changed.length === 0) return `That is ${plural(rules.length, 'rule')}. Read them, then adopt them with --write.`;
  const baseline =
    broken > 0
      ? ` The code breaks ${broken} today: "bylaw review --update-baseline" keeps the old breaches out of reviews.`
      : '';
  return `Added ${plural(rules.length, 'rule')} to ${printable(changed.join(', '))}.${baseline}`;
}

export async function suggest(command: Command): Promise<undefined> {
  const { workspace } = locatePaths(command, []);
  const { format, write, model } = command.opts<Flags>();
  // The rules are adopted as they were proposed, and masked only for showing.
  const suggested = inTerminal(workspace, async (control) => {
    const {
      rules: read,
      unchecked,
      uncheckedStatements,
    } = await proposeRules(workspace, { ...control, source: 'prose', isQuick: !write });
    const drafted = model
      ? await (await import('../../../features/proposals/model.ts')).draftWithModel(workspace, read, control)
      : { rules: [], dropped: [] };
    const rules = [...read, ...drafted.rules];
    const changed = write ? await adoptProposals(workspace, rules, control) : [];
    return {
      rules,
      unchecked,
      uncheckedStatements: uncheckedStatements - drafted.rules.length,
      dropped: drafted.dropped,
      changed,
    };
  });
  const result = await masked(workspace, suggested);
  const { rules, dropped, changed, uncheckedStatements: rest } = result;
  const failures = dropped.map(({ path, line, reason }) =>
    printable(`Dropped the model's draft for ${path}:${line}: ${reason}`),
  );
  const others =
    rest > 0
      ? `\n${plural(rest, 'other statement stays', 'other statements stay')} unchecked: see "bylaw rules coverage".`
      : '';
  printAs(format, result, [...showProposals(rules), ...failures, adviceOn(rules, changed) + others].join('\n\n'));
}

export async function convert(command: Command): Promise<undefined> {
  const { workspace, paths } = locatePaths(command, command.args);
  const { format, write } = command.opts<Flags>();
  const { importContracts } = await import('../../../features/proposals/contracts/index.ts');
  const converted = inTerminal(workspace, async (control) => {
    const imported = await importContracts(workspace, paths, control);
    const set = { description: 'Converted from the contracts of other tools.', rules: imported.rules };
    return {
      ...imported,
      ...(write && { changed: await addRules(workspace, `${RULES_FOLDER}/imported.yaml`, set, control) }),
    };
  });
  const result = await masked(workspace, converted);
  const { rules, unsupported, changed } = result;
  // What is not YAML is a comment, so that the output is a rule file as it stands.
  const notes = [
    ...unsupported.map(({ file, name, reason }) =>
      `Not converted, in ${file}: ${name}. ${reason}`.replace(/\s+/g, ' '),
    ),
    `${plural(rules.length, 'rule')}. ${changed ? `Wrote ${changed[0] ?? 'nothing new'}.` : 'Save them with --write.'}`,
  ];
  printAs(
    format,
    result,
    printable(
      [...(rules.length > 0 && !write ? [rulesToYaml(rules)] : []), ...notes.map((note) => `# ${note}`)].join('\n'),
    ),
  );
}
