import { BylawError } from '../core/errors.ts';
import { abbreviate } from '../core/strings.ts';
import { nearest } from '../core/suggest.ts';
import type { Prompt } from './prompt.ts';
import type { Resource } from './resource.ts';
import type { Tool } from './tool.ts';

export interface Toolset {
  name: string;
  description: string;
  /** Listed whichever toolsets are chosen. */
  always?: boolean;
  tools: readonly Tool[];
  resources?: readonly Resource[];
  prompts?: readonly Prompt[];
}

function named<Entry extends { name: string }>(entries: readonly Entry[], name: string, kind: string): Entry {
  const found = entries.find((entry) => entry.name === name);
  if (found) return found;
  const near = nearest(
    name,
    entries.map((entry) => entry.name),
  );
  throw new BylawError('not_found', `There is no ${kind} named "${abbreviate(name)}".`, [
    `The nearest are ${near.join(', ')}.`,
  ]);
}

/** Every tool, resource and prompt. Toolsets decide only what is listed: anything can be called by name. */
export class Catalog {
  readonly toolsets: readonly Toolset[];
  readonly tools: readonly Tool[];
  readonly resources: readonly Resource[];
  readonly prompts: readonly Prompt[];

  constructor(toolsets: readonly Toolset[]) {
    this.toolsets = toolsets;
    this.tools = toolsets.flatMap(({ tools }) => tools);
    this.resources = toolsets.flatMap(({ resources = [] }) => resources);
    this.prompts = toolsets.flatMap(({ prompts = [] }) => prompts);
  }

  tool(name: string): Tool {
    return named(this.tools, name, 'tool');
  }

  prompt(name: string): Prompt {
    return named(this.prompts, name, 'prompt');
  }
}
