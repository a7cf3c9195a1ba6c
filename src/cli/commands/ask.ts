import type { Command } from 'commander';
import type { ExpertReview } from '../../features/experts/ask.ts';
import { callInTerminal } from '../answer.ts';
import type { AddCommand } from '../command.ts';
import { formatOption } from '../command.ts';
import { locatePaths } from '../paths.ts';
import { paint, printAs, printable } from '../terminal.ts';

interface AskOptions {
  description?: string;
  language?: string;
  store: boolean;
  format: string;
}

function describe(
  { rating, measuredRating, model, review, suggestions, findings, notice }: ExpertReview,
  path: string,
): string {
  const origin = model ? `by ${model}${measuredRating ? `; measured ${measuredRating}/5` : ''}` : 'measured';
  const [{ line, steps = [] } = {}] = findings;
  return [
    `${paint('bold', printable(`${path}: ${rating}/5`))} ${paint('dim', printable(`(${origin})`))}`,
    printable(review),
    suggestions.map((suggestion, index) => `${paint('cyan', `${index + 1}.`)} ${printable(suggestion)}`).join('\n'),
    steps.length > 0 && printable([`Start at line ${line}:`, ...steps.map((step) => `- ${step}`)].join('\n')),
    notice && paint('dim', printable(notice)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export const addAsk: AddCommand = (program) => {
  program
    .command('ask')
    .description("have an expert review a file's design")
    .argument('<expert>', 'martin (refactoring), bob (clean code), or one in .bylaw/experts')
    .argument('<file>', 'the file to review')
    .option('--description <text>', 'what the code is for, which the model is told')
    .option('--language <name>', "the language, when the file's name does not tell")
    .option('--no-store', 'keep the review out of the memory graph')
    .addOption(formatOption())
    .action(async (expert: string, file: string, { format, store, ...options }: AskOptions, command: Command) => {
      const { askNamedExpert } = await import('../../catalog/experts/ask.ts');
      const { workspace, paths } = locatePaths(command, [file]);
      const [filePath = file] = paths;
      const asked = { ...options, expert, filePath, storeInGraph: store };
      const review = await callInTerminal<ExpertReview>(workspace, askNamedExpert, asked);
      printAs(format, review, describe(review, filePath));
    });
};
