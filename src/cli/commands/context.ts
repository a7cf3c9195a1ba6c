import type { Command } from 'commander';
import { plural } from '../../core/strings.ts';
import { keepListings } from '../../core/workspace/keeping.ts';
import type { Context } from '../../features/context/schema.ts';
import { callInTerminal } from '../answer.ts';
import type { AddCommand } from '../command.ts';
import { formatOption } from '../command.ts';
import { locatePaths } from '../paths.ts';
import { paint, printAs, printable } from '../terminal.ts';

/** An entry is a line, and the lines that explain it. */
function section(title: string, entries: readonly (string | undefined)[][]): string[] {
  const lines = entries.flatMap(([first = '', ...notes]) => [
    `  ${printable(first)}`,
    ...notes.flatMap((note) => (note ? `    ${paint('dim', printable(note.trim()))}` : [])),
  ]);
  return entries.length > 0 ? [[paint('bold', title), ...lines].join('\n')] : [];
}

function describe(
  { decisions, otherDecisions, otherBindingDecisions, statements, rules, practices, memories, violations }: Context,
  path: string,
): string {
  const sections = [
    ...section(
      'Decisions',
      decisions.map(({ title, status, path, decision, reason }) => [
        status === 'unknown' ? title : `${title} (${status})`,
        decision,
        `${path}  ${reason ?? ''}`,
      ]),
    ),
    ...section(
      'Statements',
      statements.map(({ text, leadIn, path, line, state }) => [
        leadIn ? `(${leadIn}) ${text}` : text,
        `${path}:${line}  ${state}`,
      ]),
    ),
    ...section(
      'Rules',
      rules.map(({ id, state, requirement, message }) => [
        `${id}${state === 'proposed' ? ' (proposed)' : ''}: ${requirement}`,
        statements.some(({ text }) => text === message) ? undefined : message,
      ]),
    ),
    ...section(
      'Practices',
      practices.map(({ title, uri }) => [`${title}  ${uri}`]),
    ),
    ...section(
      'Memories',
      memories.map(({ entity, observation, gone }) => [
        `${entity}: ${observation}`,
        gone && `Stale: the project has no ${gone.join(', ')}.`,
      ]),
    ),
    ...section(
      'Violations',
      violations.map(({ file, line, severity, rule, issue }) => [`${file}:${line}: ${severity}[${rule}] ${issue}`]),
    ),
  ];
  const others =
    otherDecisions > otherBindingDecisions.length
      ? [
          paint(
            'dim',
            `The project has ${plural(otherDecisions - otherBindingDecisions.length, 'other proposed decision')}: see "bylaw adr list".`,
          ),
        ]
      : [];
  return [
    ...(sections.length > 0 ? sections : [`No decision, rule or practice bears on ${printable(path)}.`]),
    ...section(
      'Other binding decisions',
      otherBindingDecisions.map((title) => [title]),
    ),
    ...others,
  ].join('\n\n');
}

export const addContext: AddCommand = (program) => {
  program
    .command('context')
    .description('show the decisions, instructions, rules and practices that govern a file')
    .argument('[file]', 'a file, which need not exist yet, or a folder (default: the whole project)')
    .addOption(formatOption())
    .action(async (file: string | undefined, { format }: { format: string }, command: Command) => {
      const { getArchitecturalContext } = await import('../../catalog/decisions/get-architectural-context.ts');
      keepListings('on disk');
      const { workspace, paths } = locatePaths(command, file === undefined ? [] : [file]);
      const context = await callInTerminal<Context>(workspace, getArchitecturalContext, { filePath: paths[0] });
      printAs(format, context, describe(context, paths[0] ?? 'the project'));
    });
};
