import { lazy } from '../../core/async.ts';
import { readDataTable } from '../../core/package.ts';
import { codeBlock } from '../../core/strings.ts';
import type { Call } from '../call.ts';
import type { Prompt, PromptArgument } from '../prompt.ts';
import { completionsOf } from './completions.ts';
import { type Datum, showDatum } from './data.ts';

interface ArgumentEntry extends Omit<PromptArgument, 'name' | 'values'> {
  /** Fixed choices, or the name of a source in `completions.ts`. */
  values?: string[] | string;
  /** It is shown in a code block. */
  code?: boolean;
}

interface PromptEntry extends Pick<Prompt, 'title' | 'description' | 'listed'> {
  arguments?: Record<string, ArgumentEntry>;
  data: Record<string, Datum>;
  /** The one argument that the prompt of this name takes in other servers. Its text is added at the end. */
  catchAll?: string;
}

type Arguments = Parameters<Prompt['fill']>[0];

/** By toolset, then by name. The file ships with Bylaw, and a test gets every prompt in it. */
const table = lazy(() => readDataTable('prompts/prompts.yaml') as Record<string, Record<string, PromptEntry>>);

async function fill(entry: PromptEntry, args: Arguments, asked: Call): Promise<Record<string, string>> {
  const folder = args.projectPath ?? args.project_path;
  const call = folder ? { ...asked, workspace: asked.workspace.within(folder) } : asked;
  const values: Record<string, string> = { more: args[entry.catchAll ?? ''] ?? '' };
  for (const [name, { code }] of Object.entries(entry.arguments ?? {})) {
    const text = args[name] ?? '';
    values[name] = code && text ? codeBlock(text) : text;
  }
  for (const [name, datum] of Object.entries(entry.data)) values[name] = await showDatum(datum, args, call);
  return values;
}

function argumentsOf({ arguments: declared = {}, catchAll }: PromptEntry): PromptArgument[] {
  const listed = Object.entries(declared).map(([name, { description, required, values }]) => ({
    name,
    description,
    required,
    values: values === undefined ? undefined : (call: Call) => completionsOf(values, call),
  }));
  return catchAll ? [...listed, { name: catchAll, description: 'More context.', unlisted: true }] : listed;
}

/** The prompts that `data/prompts/prompts.yaml` declares for a toolset. */
export function promptsOf(toolset: string): Prompt[] {
  return Object.entries(table()[toolset] ?? {}).map(([name, entry]) => ({
    name,
    title: entry.title,
    description: entry.description,
    listed: entry.listed,
    arguments: argumentsOf(entry),
    fill: (args, call) => fill(entry, args, call),
  }));
}
