import { partition, sumBy } from 'es-toolkit';
import { type Finding, isAtLeast, SEVERITIES } from '../../../core/finding.ts';
import { abbreviate, groupBy, plural } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { describeBriefly } from '../../../features/context/brief.ts';
import { seriesOf } from '../../../features/decisions/series.ts';
import type { Proposal } from '../../../features/proposals/propose.ts';
import { describeRule } from '../../../features/rules/describe.ts';
import { joined } from '../../../features/rules/wording.ts';
import { allClients, SERVER_NAME } from '../../../features/setup/clients.ts';
import { commandLine, isCommandFound, ownCopy, personalEntry } from '../../../features/setup/launch.ts';
import { filesOf, type Outset, type Plan } from '../../../features/setup/plan.ts';
import { findingBlocks } from '../../report/text.ts';
import { paint, printable } from '../../terminal.ts';

const FINDINGS_SHOWN = 3;
const NAMES_SHOWN = 12;

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [[paint('bold', title), ...lines.map((line) => `  ${printable(line)}`)].join('\n')] : [];
}

function columns(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([first]) => first.length));
  return rows.map(([first, second]) => `${first.padEnd(width)}  ${second}`);
}

function someOf(names: readonly string[]): string {
  const rest = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** The most severe findings, each of another rule. Where none would fail a review, one is enough. */
function firstFindings({ review }: Outset): Finding[] {
  const ranked = SEVERITIES.flatMap((level) => review.violations.filter(({ severity }) => severity === level));
  const serious = ranked.filter(({ severity }) => isAtLeast(severity, 'important'));
  const varied = [...groupBy(serious, ({ rule }) => rule).values()].flatMap((own) => own.slice(0, 1));
  return varied.length > 0 ? varied.slice(0, FINDINGS_SHOWN) : ranked.slice(0, 1);
}

async function describeOutset(outset: Outset, workspace: Workspace): Promise<string[]> {
  const { technologies, records, review } = outset;
  const folders = someOf([...new Set(records.map(seriesOf))]);
  return [
    ...section(
      printable(workspace.root),
      columns([
        ['Stack', someOf(technologies) || 'nothing that Bylaw knows'],
        ['Decisions', records.length > 0 ? `${plural(records.length, 'record')} in ${folders}` : 'no records yet'],
        ['Review', review.summary],
      ]),
    ),
    ...(await findingBlocks(firstFindings(outset), workspace)),
  ];
}

/** "Your AGENTS.md makes 41 demands. I can enforce 19, and the code breaks 3 today." */
function headline({ demands, proposals, alreadyBroken }: Plan): string[] {
  const [records, files] = partition(demands, ({ isRecord }) => isRecord);
  const [first, ...others] = files.toSorted(
    (a, b) => Number(/contributing/i.test(a.path)) - Number(/contributing/i.test(b.path)) || b.total - a.total,
  );
  const subjects = [
    first?.path,
    others.length > 0 && (others.length > 1 ? `${others.length} other instruction files` : others[0]?.path),
    records.length > 0 && plural(records.length, 'decision record'),
  ].filter((subject) => typeof subject === 'string');
  const broken = new Set([
    ...alreadyBroken.map(({ path, line, text }) => `${path}:${line}:${text}`),
    ...proposals.flatMap(({ path, line, quote, violations }) =>
      path && violations > 0 ? `${path}:${line}:${quote}` : [],
    ),
  ]).size;
  const [total, checked] = [sumBy(demands, (each) => each.total), sumBy(demands, (each) => each.checked)];
  const makes = `Your ${joined(subjects, 'and')} ${demands.length > 1 ? 'make' : 'makes'} ${plural(total, 'demand')}.`;
  const today = checked > 0 ? `, and the code breaks ${broken || 'none'} today` : '';
  return total > 0 ? [paint('bold', printable(`${makes} I can enforce ${checked || 'none'}${today}.`))] : [];
}

function describeProposals({ proposals }: Plan): string[] {
  const [stated, inferred] = partition(proposals, ({ path }) => path !== undefined);
  const [broken, kept] = partition(
    [...groupBy(stated, ({ path, line, quote }) => `${path}:${line}: "${abbreviate(quote ?? '', 110)}"`)],
    ([, own]) => own.some(({ violations }) => violations > 0),
  );
  const linesOf = ([said, own]: [string, Proposal[]]): string[] => [
    said,
    ...own.map(
      ({ rule, violations, examples: [first] }) =>
        `  ${rule.id}: ${violations > 0 ? `${plural(violations, 'violation')}${first ? `, such as ${first}` : ''}` : describeBriefly(rule)}`,
    ),
  ];
  return [
    ...section('What the code does not keep', broken.flatMap(linesOf)),
    ...section('What holds today', kept.flatMap(linesOf)),
    ...section(
      'What the code keeps to, though nobody wrote it down',
      inferred.flatMap(({ rule }) => [`${rule.id}: ${describeRule(rule)}`, `  ${rule.message}`]),
    ),
  ];
}

export async function describePlan(plan: Plan, workspace: Workspace): Promise<string> {
  const files = filesOf(plan).map(
    ({ path, purpose }) => [`${workspace.stat(path) ? 'add to' : 'create'} ${path}`, purpose] as const,
  );
  return [
    ...(plan.outset || plan.proposals.length > 0 ? headline(plan) : []),
    ...describeProposals(plan),
    ...(plan.outset ? await describeOutset(plan.outset, workspace) : []),
    ...(files.length > 0 ? section('Files', columns(files)) : ['The project is set up, and nothing needs to change.']),
  ].join('\n\n');
}

function commandsToTry({ outset, writesBaseline, contracts }: Plan, root: string): string[] {
  const offers: [applies: unknown, command: string, purpose: string][] = [
    [true, 'review', 'check the code, as a hook or CI would'],
    [writesBaseline && outset?.review.violations.length, 'review --no-baseline', 'see the old findings too'],
    [true, 'rules coverage', 'see each demand as kept, broken or unchecked'],
    [!outset, 'rules suggest', 'see the rules that are not added yet'],
    [contracts.length, 'rules import', `convert the contracts in ${contracts.join(', ')}`],
    [outset?.records.length === 0, 'adr new "TITLE"', 'record a first decision'],
    [!outset, 'doctor', 'check the setup'],
  ];
  const bylaw = commandLine(root);
  return columns(offers.filter(([applies]) => applies).map(([, command, purpose]) => [`${bylaw} ${command}`, purpose]));
}

/** The entries of clients that have no config in the project: on a first run, and when they are named. */
function entriesToPaste({ outset, clients }: Plan, root: string): string[] {
  return (outset ? allClients() : clients)
    .filter(({ file }) => !file)
    .flatMap(({ title, key }) =>
      section(`For ${title}, merge this into its config (Settings, Developer, Edit Config)`, [
        JSON.stringify({ [key]: { [SERVER_NAME]: personalEntry(root) } }),
      ]),
    );
}

export function describeNextSteps(plan: Plan, { root }: Workspace): string {
  const written = filesOf(plan).length;
  const isReachable = ownCopy(root) !== undefined || isCommandFound(root, 'bylaw');
  const hidden = plan.writesBaseline ? (plan.outset?.review.counts.critical ?? 0) : 0;
  const steps = [
    ...(isReachable ? [] : ['Put bylaw on your PATH, or no client can start it: run "npm link" in its checkout.']),
    ...new Set(plan.connections.flatMap(({ client }) => client?.next ?? [])),
    ...(written > 0 ? ['Commit the files, so that the whole team has them.'] : []),
    ...(hidden > 0 ? [`Mend the ${plural(hidden, 'critical finding')} that the baseline now hides.`] : []),
  ];
  return [
    ...(written > 0 ? [paint('green', `Wrote ${plural(written, 'file')}.`)] : []),
    ...entriesToPaste(plan, root),
    ...section('Next', steps),
    ...section('Try', commandsToTry(plan, root)),
  ].join('\n\n');
}
