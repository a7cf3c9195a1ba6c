import { type Command, InvalidArgumentError, Option } from 'commander';
import { BylawError } from '../../core/errors.ts';
import { isAtLeast, SEVERITIES, type Severity } from '../../core/finding.ts';
import { plural } from '../../core/strings.ts';
import type { FixOptions } from '../../features/review/project/fix-project.ts';
import type { ReviewOptions } from '../../features/review/project/review-project.ts';
import type { Shard } from '../../features/review/shard.ts';
import { inTerminal, masked } from '../answer.ts';
import { type AddCommand, commaList, EXIT, type ExitCode, formatOption, withAllowPath } from '../command.ts';
import { locatePaths } from '../paths.ts';
import { print } from '../terminal.ts';

const FORMATS = ['text', 'json', 'sarif', 'github', 'gitlab'] as const;

interface Flags extends ReviewOptions, FixOptions {
  fix?: boolean;
  failOnSuppressions?: boolean;
  cache: boolean;
  failOn: Severity | 'never';
  format: (typeof FORMATS)[number];
}

function parseShard(text: string): Shard {
  const [number = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (number < 1 || number > count)
    throw new InvalidArgumentError('Give a part and the number of parts, such as one from 1/4 to 4/4.');
  return { number, count };
}

async function review(typed: string[], flags: Flags, command: Command): Promise<ExitCode> {
  const [{ reviewProject }, { fixProject }, { formatReview }, { setFlagsFromString }] = await Promise.all([
    import('../../features/review/project/review-project.ts'),
    import('../../features/review/project/fix-project.ts'),
    import('../report/index.ts'),
    import('node:v8'),
  ]);
  // A review is over before inlining has earned what it costs to compile.
  setFlagsFromString('--no-turbo-inlining');
  if (flags.failOnSuppressions && !flags.changed && !flags.staged && flags.since === undefined) {
    throw new BylawError('invalid_argument', '--fail-on-suppressions judges a change, and none is named.', [
      'Add --since REF, --staged or --changed.',
    ]);
  }
  const { workspace, paths } = locatePaths(command, typed);
  const options = { ...flags, paths, noCache: !flags.cache };

  const warnings = new Set<string>();
  const result = await inTerminal(workspace, async (terminal) => {
    const warn = (message: string): void => {
      warnings.add(message);
      terminal.warn(message);
    };
    const task = { ...terminal, warn };
    const fixes = flags.fix ? await fixProject(workspace, options, task) : undefined;
    const after = await reviewProject(workspace, options, task);
    if (!fixes) return after;
    const fixed = fixes.files.reduce((count, file) => count + file.fixed.length, 0);
    const unfixed = fixes.skipped.filter(({ file }) => !after.skipped.some((entry) => entry.file === file));
    const summary = `Fixed ${plural(fixed, 'finding')} in ${plural(fixes.files.length, 'file')}. ${after.summary}`;
    return { ...after, skipped: [...unfixed, ...after.skipped], fixed, summary };
  });
  const failsOnSuppressions = flags.failOnSuppressions && Boolean(result.suppressions?.length);
  const complete = {
    ...result,
    ...(warnings.size > 0 && { warnings: [...warnings] }),
    ...(failsOnSuppressions && {
      failsOnSuppressions,
      summary: `${result.summary} The change fails, since it quietens its own review.`,
    }),
  };
  const report = await formatReview(flags.format, await masked(workspace, complete), workspace, flags);
  // Only text quotes the files themselves.
  print(flags.format === 'text' ? await masked(workspace, report) : report);

  if (result.skipped.some(({ failed }) => failed)) return EXIT.error;
  if (failsOnSuppressions) return EXIT.findings;
  const { failOn } = flags;
  return failOn !== 'never' && result.violations.some(({ severity }) => isAtLeast(severity, failOn))
    ? EXIT.findings
    : EXIT.clean;
}

export const addReview: AddCommand = (program, exit) => {
  withAllowPath(program.command('review'))
    .description("check code against the practices and the team's decisions")
    .argument('[paths...]', 'files and folders (default: the whole project)')
    .option('--changed', 'only the changes since the last commit')
    .option('--staged', 'only what is staged, as it is staged')
    .option('--since <ref>', 'only the changes since this branch left <ref>')
    .option('--fix', 'apply the fixes that keep behaviour')
    .option('--all', 'show style findings too, and every place of a habit')
    .option('--only <checks>', 'some of practices, decisions and secrets', commaList)
    .addOption(
      new Option('--fail-on <severity>', 'exit with 1 at this severity or above')
        .choices([...SEVERITIES, 'never'])
        .default('important'),
    )
    .option('--fail-on-suppressions', 'exit with 1 when the change quietens its own review')
    .addOption(formatOption(FORMATS))
    .option('--shard <i/n>', 'only part i of n, to split a review over machines', parseShard)
    .option('--no-cache', 'neither read nor write the cache')
    .option('--no-baseline', 'report the findings that the baseline holds too')
    .option('--update-baseline', "accept today's findings, so that only new ones are reported")
    .action(async (paths: string[], flags: Flags, command: Command) => exit(await review(paths, flags, command)));
};
