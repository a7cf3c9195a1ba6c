import type { Call } from './call.ts';

export interface PromptArgument {
  name: string;
  description: string;
  required?: boolean;
  /** Accepted, but left out of listings. */
  unlisted?: boolean;
  /** The values to offer as completions. */
  values?(call: Call): Promise<string[]> | string[];
}

/** A template in `data/prompts/NAME.md`, and the live data that fills its `{{placeholders}}`. */
export interface Prompt {
  name: string;
  title: string;
  description: string;
  /** Listed without `--toolsets`. */
  listed?: boolean;
  arguments: readonly PromptArgument[];
  /** A `{{#name}}...{{/name}}` section shows only if its value is not empty, and `{{^name}}` only if it is. */
  fill(args: Readonly<Record<string, string | undefined>>, call: Call): Promise<Record<string, string>>;
}
