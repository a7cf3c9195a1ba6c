import { resolve } from 'node:path';
import type { Command } from 'commander';
import { validateRules } from '../../../catalog/decisions/validate-rules.ts';
import { type Finding, isAtLeast } from '../../../core/finding.ts';
import { groupBy, plural } from '../../../core/strings.ts';
import { readTextFile } from '../../../core/workspace/text-file.ts';
import type { Statement } from '../../../features/compliance/statement.ts';
import { type Coverage, reviewStatements } from '../../../features/compliance/statements.ts';
import { describeRule } from '../../../features/rules/describe.ts';
import { examplesOf, withExamplesTried } from '../../../features/rules/examples.ts';
import { loadRules } from '../../../features/rules/load.ts';
import type { RuleProblem } from '../../../features/rules/rule.ts';
import { kindOf } from '../../../features/rules/schema.ts';
import { callInTerminal, inTerminal, masked } from '../../answer.ts';
import { EXIT, type ExitCode } from '../../command.ts';
import { locatePaths } from '../../paths.ts';
import { paint, printAs, printable } from '../../terminal.ts';

const formatOf = (command: Command): string => command.opts<{ format: string }>().format;

const showProblem = ({ file, line, message, suggestion }: RuleProblem): string =>
  `${printable(file)}:${line}: ${paint('red', 'broken')} ${printable(`${message} ${suggestion}`)}`;

export async function list(command: Command): Promise<ExitCode | undefined> {
  const { workspace } = locatePaths(command, []);
  const loaded = await inTerminal(workspace, (control) => loadRules(workspace, control));
  const entries = loaded.rules.map(({ definition: rule, state, file, line }) => ({
    ...{
      id: rule.id,
      kind: kindOf(rule).name,
      description: describeRule(rule),
      severity: rule.severity ?? 'important',
    },
    ...{ state, file, line, rule },
  }));
  const { rules, problems } = await masked(workspace, { rules: entries, problems: loaded.problems });
  const files = [...groupBy(rules, ({ file }) => file)].map(([file, own]) => {
    const lines = own.map(
      ({ id, state, description }) =>
        `  ${printable(`${id}${state === 'binding' ? '' : ` (${state})`}: ${description}`)}`,
    );
    return [paint('bold', printable(file)), ...lines].join('\n');
  });
  const text = [...files, ...problems.map(showProblem)].join('\n\n');
  printAs(
    formatOf(command),
    { rules, problems },
    text || 'There are no rules yet. "bylaw rules suggest" proposes some.',
  );
  return problems.some(({ state }) => state !== 'off') ? EXIT.error : undefined;
}

export async function test(command: Command): Promise<ExitCode | undefined> {
  const { workspace } = locatePaths(command, []);
  const tried = await inTerminal(workspace, async (control) =>
    withExamplesTried(await loadRules(workspace, control), workspace, control),
  );
  const active = tried.rules.filter(({ state }) => state !== 'off').map(({ definition }) => definition);
  const byExamples = groupBy(active, (rule) => examplesOf(rule, 'bad').length + examplesOf(rule, 'good').length > 0);
  const [passed, untested] = [true, false].map((has) => byExamples.get(has)?.map(({ id }) => id) ?? []);
  const result = await masked(workspace, {
    passed,
    untested,
    problems: tried.problems.filter(({ state }) => state !== 'off'),
  });
  const summary = `${plural(passed?.length ?? 0, 'rule passes its', 'rules pass their')} examples, ${plural(result.problems.length, 'is', 'are')} broken, and ${plural(untested?.length ?? 0, 'has', 'have')} none.`;
  printAs(formatOf(command), result, [...result.problems.map(showProblem), paint('bold', summary)].join('\n'));
  return result.problems.length > 0 ? EXIT.findings : undefined;
}

const COLOURS = { kept: 'green', broken: 'red', unchecked: 'dim' } as const;

function showStatement({ line, state, text, leadIn, rules, reason, gone }: Statement): string[] {
  const notes = [
    rules.length > 0 && [rules.join(', '), reason].filter(Boolean).join(': '),
    gone && `It names ${gone.join(', ')}, which the project lacks.`,
  ];
  return [
    `  ${String(line).padStart(4)}  ${paint(COLOURS[state], state.padEnd(9))}  ${printable(leadIn ? `(${leadIn}) ${text}` : text)}`,
    ...notes.flatMap((note) => (note ? `${' '.repeat(19)}${paint('dim', printable(note))}` : [])),
  ];
}

function showCoverage({ statements, counts }: Coverage): string {
  if (counts.total === 0)
    return 'No instruction file or record makes a demand. Bylaw reads AGENTS.md, CLAUDE.md and their like.';
  const files = [...groupBy(statements, ({ path }) => path)].map(([path, own]) =>
    [paint('bold', printable(path)), ...own.flatMap(showStatement)].join('\n'),
  );
  const gone = counts.gone > 0 ? ` ${plural(counts.gone, 'names', 'name')} something that is gone.` : '';
  const summary = `${plural(counts.total, 'statement')}: ${counts.kept} kept, ${counts.broken} broken, ${counts.unchecked} unchecked.${gone}`;
  return [...files, paint('bold', summary)].join('\n\n');
}

export async function coverage(command: Command): Promise<undefined> {
  const { workspace } = locatePaths(command, []);
  const result = await masked(
    workspace,
    inTerminal(workspace, (control) => reviewStatements(workspace, control)),
  );
  printAs(formatOf(command), result, showCoverage(result));
}

export async function message(command: Command): Promise<ExitCode | undefined> {
  const { workspace } = locatePaths(command, []);
  const [file = ''] = command.args;
  // Git passes the file as the editor left it, with its comments and any diff below the scissors.
  const commitMessage = readTextFile(resolve(file), file).text.replace(/^# -+ >8 -+$[\s\S]*|^#.*\r?\n?/gm, '');
  const result = await callInTerminal<{ violations: Finding[] }>(workspace, validateRules, { commitMessage });
  const lines = result.violations.map(({ severity, rule, issue, recommendation }) =>
    printable(`${severity}[${rule}] ${issue}\n  help: ${recommendation}`),
  );
  printAs(formatOf(command), result, lines.join('\n') || 'The message keeps the rules.');
  return result.violations.some(({ severity }) => isAtLeast(severity, 'important')) ? EXIT.findings : undefined;
}
