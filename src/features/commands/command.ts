import * as z from 'zod';
import { lazy } from '../../core/async.ts';
import { readDataTable } from '../../core/package.ts';
import { ECOSYSTEMS } from '../inventory/dependency.ts';
import type { Package } from '../inventory/packages.ts';

export const PURPOSES = ['test', 'build', 'lint', 'typecheck', 'e2e', 'format', 'install'] as const;
export type Purpose = (typeof PURPOSES)[number];

const words = z.array(z.string());

export const commandSchema = z.object({
  purpose: z.enum(PURPOSES),
  command: words.describe('A program and its arguments.'),
  cwd: z.string(),
  evidence: z.string().describe('The file and line that say so.'),
  package: z.string().optional().describe('The folder that it is for, where that is not cwd.'),
  before: z.array(words).optional().describe('What must run first.'),
  env: z.record(z.string(), z.string()).optional(),
  runs: z.string().optional().describe('The tool that a script leads to.'),
  services: words.optional().describe('What CI starts beside it, such as a database.'),
});

export type ListedCommand = z.output<typeof commandSchema>;

const toolSchema = z.strictObject({
  purpose: z.enum(PURPOSES),
  ecosystem: z.enum([...ECOSYSTEMS, 'c']),
  byName: words.optional(),
  byFile: z.boolean().optional(),
  ran: z.string().optional(),
});

export const commandTable = lazy(() =>
  z
    .object({
      scripts: z.record(z.enum(PURPOSES), words),
      tools: z.record(z.string(), toolSchema),
      conventions: z.array(
        z.object({ file: z.string(), holds: z.string().optional(), ecosystem: z.string() }).catchall(words),
      ),
    })
    .parse(readDataTable('project-commands.yaml')),
);

/** A run of a known tool, which a command is or leads to. */
export interface ToolRun extends z.output<typeof toolSchema> {
  name: string;
  /** From the tool's own name on. */
  words: string[];
  /** With what stands in front, such as `uv run`. */
  wrapped: string[];
  cwd: string;
  env?: Record<string, string>;
}

export interface Command extends Omit<ListedCommand, 'package' | 'runs'> {
  /** Left out for a command of the root that serves several packages. */
  owner?: Package;
  tools: ToolRun[];
}

export function listed({ owner, tools, ...command }: Command): ListedCommand {
  const tool = tools.find(({ purpose }) => purpose === command.purpose) ?? tools.at(-1);
  const isHidden = tool && command.purpose === 'test' && !command.command.join(' ').includes(tool.words.join(' '));
  return {
    ...command,
    ...(owner && owner.folder !== command.cwd && { package: owner.folder }),
    ...(isHidden && { runs: tool.words.join(' ').slice(0, 80) }),
  };
}

/** A command as someone would type it from the project's root. It is for reading, and is never run. */
export function spoken({ command, cwd }: Pick<Command, 'command' | 'cwd'>): string {
  return `"${command.join(' ')}"${cwd === '.' ? '' : ` in ${cwd}`}`;
}
