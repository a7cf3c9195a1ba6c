import type { Command } from 'commander';
import type { Topic } from '../../features/practices/topic.ts';
import { inTerminal, masked } from '../answer.ts';
import { type AddCommand, EXIT, type ExitCode } from '../command.ts';
import { locatePaths } from '../paths.ts';
import { paint, print, printAside, printable } from '../terminal.ts';

function listing(topics: readonly Topic[]): string {
  const width = Math.max(...topics.map(({ path }) => path.length));
  const lines = topics.flatMap((topic, index) => [
    ...(topic.category === topics[index - 1]?.category ? [] : [`\n${paint('bold', printable(topic.category))}`]),
    `  ${paint('cyan', printable(topic.path).padEnd(width))}  ${printable(topic.title)}`,
  ]);
  return `${lines.join('\n').trimStart()}\n\n${paint('dim', 'Read one with: bylaw practices TOPIC')}`;
}

async function showPractices(query: string, command: Command): Promise<ExitCode> {
  const [{ loadGuide }, { searchGuide, similarTopics }, { topicMarkdown }, { loadVotes }, { relatedTopics }] =
    await Promise.all([
      import('../../features/practices/guide.ts'),
      import('../../features/practices/search.ts'),
      import('../../features/practices/markdown.ts'),
      import('../../features/practices/votes.ts'),
      import('../../features/practices/related.ts'),
    ]);
  const { workspace } = locatePaths(command, []);
  const guide = await inTerminal(workspace, (control) => loadGuide(workspace, control));
  const named = guide.findTopic(query);
  const inCategory = guide.topics.filter(({ category }) => query === '' || category === query);
  const exact = named ? [named] : inCategory.length > 0 ? inCategory : searchGuide(guide, query, loadVotes(workspace));
  const { related, notice } = exact.length > 0 ? { related: [] } : await relatedTopics(guide, query, [], {});
  const found = [...exact, ...related];
  if (related.length > 0) printAside(printable(`No practice holds every word of "${query}". The nearest:`));
  if (notice) printAside(printable(notice));

  const [first] = found;
  const description = first
    ? found.length === 1
      ? printable(topicMarkdown(first, guide))
      : listing(found)
    : printable(`No practice matches "${query}". The nearest are ${similarTopics(guide.topics, query).join(', ')}.`);
  print(await masked(workspace, description));
  return exact.length > 0 ? EXIT.clean : EXIT.findings;
}

export const addPractices: AddCommand = (program, exit) => {
  program
    .command('practices')
    .description("list, search and read the guide and the team's own practices")
    .argument('[query...]', 'words to search for, a category, a topic, or the URI that a finding cites')
    .action(async (words: string[], _options: object, command: Command) =>
      exit(await showPractices(words.join(' ').trim(), command)),
    );
};
