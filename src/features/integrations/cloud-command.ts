import * as z from 'zod';
import { lazy } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { readDataTable } from '../../core/package.ts';
import { abbreviate } from '../../core/strings.ts';

export const PROVIDERS = ['aws', 'azure', 'gcp', 'redhat', 'ubuntu', 'macos'] as const;
export type Provider = (typeof PROVIDERS)[number];

const words = z.array(z.string()).default([]);
const cliSchema = z.object({
  program: z.string(),
  variables: words,
  settings: z.record(z.string(), z.string()).default({}),
  json: words,
  options: words,
  reads: words,
});
const tableSchema = z.object({
  providers: z.record(z.enum(PROVIDERS), cliSchema),
  refusedCommands: words,
  refusedWords: words,
  plainWords: words,
  refusedOptions: words,
  slashedOptions: words,
});
const table = lazy(() => tableSchema.parse(readDataTable('outside/clouds.yaml')));

export interface CloudCommand {
  cli: z.infer<typeof cliSchema>;
  args: string[];
  /** The operation and every option are on the provider's list of reads. */
  isRead: boolean;
}

/** The CLIs read a file for `file://x`, `@x` and `key=@x`, and take a leading dash for another option. */
const LOCAL_OR_REMOTE = /^[-/~]|^[a-z]:[\\/]|(^|[\\/=])\.\.?([\\/]|$)|(^|=)\s*[@/]|@=|\b(fileb?|https?):\/\/|\0/i;

function refused(what: string): BylawError {
  return new BylawError('permission_denied', `${what}, so it is never run.`, [
    'Ask the person to run this command themselves.',
  ]);
}

function valuesOf(name: string, value: unknown): string[] {
  const values = [value].flat().map((item) => (typeof item === 'object' ? JSON.stringify(item) : String(item)));
  const isSlashed = table().slashedOptions.includes(name);
  if (values.some((text) => LOCAL_OR_REMOTE.test(isSlashed ? text.replace(/^\//, '') : text)))
    throw refused(`The value of --${name} could name a file, an endpoint or another option`);
  return values;
}

function isRefusedOption(name: string): boolean {
  const { refusedWords, plainWords, refusedOptions } = table();
  const isRefused = (word: string): boolean =>
    !plainWords.includes(word) &&
    refusedWords.some((part) => word.startsWith(part) || word.replace(/s$/, '').endsWith(part));
  return name.split('-').some(isRefused) || refusedOptions.some((option) => option.startsWith(name));
}

function optionArguments(name: string, value: unknown): string[] {
  if (!/^[a-z][a-z\d-]+$/.test(name)) {
    throw new BylawError('invalid_argument', `"${abbreviate(name)}" is not the name of an option.`, [
      'Use its long name, such as region.',
    ]);
  }
  if (isRefusedOption(name)) throw refused(`--${name} could set an endpoint, an identity or a file`);
  if (typeof value === 'boolean' || value === null) return value ? [`--${name}`] : [];
  return [`--${name}`, ...valuesOf(name, value)];
}

export function cliOf(provider: Provider): CloudCommand['cli'] {
  return table().providers[provider];
}

/** Turns an action such as "ec2 describe-instances" and its parameters into the arguments of the provider's CLI. */
export function cloudCommand(provider: Provider, action: string, parameters: Record<string, unknown>): CloudCommand {
  const cli = cliOf(provider);
  const operation = action
    .trim()
    .split(/\s+/)
    .filter((word, index) => index > 0 || word !== cli.program);
  if (operation.length === 0 || !operation.every((word) => /^[A-Za-z][\w-]*$/.test(word))) {
    throw new BylawError(
      'invalid_argument',
      `The action must be the words of a command of ${cli.program}, with its options in parameters.`,
      [`These run without confirmation: ${cli.reads.join(', ')}.`],
    );
  }
  if (operation.some((word) => table().refusedCommands.includes(word)))
    throw refused(`"${operation.join(' ')}" could change how ${cli.program} connects`);

  const options = Object.entries(parameters).map(([key, value]) => ({
    name: key
      .replace(/^--/, '')
      .replace(/([a-z\d])([A-Z])|_/g, '$1-$2')
      .toLowerCase(),
    value,
  }));
  return {
    cli,
    args: [...operation, ...options.flatMap(({ name, value }) => optionArguments(name, value)), ...cli.json],
    isRead: cli.reads.includes(operation.join(' ')) && options.every(({ name }) => cli.options.includes(name)),
  };
}
