import type * as z from 'zod';
import type { Call, Effect } from './call.ts';

type Shape = z.ZodRawShape;
type Parsed<Fields extends Shape> = z.output<z.ZodObject<Fields>>;
type Returned<Fields extends Shape> = z.input<z.ZodObject<Fields>>;
type NoFields = Record<never, never>;

/** The projects in which a tool is listed by default, if not in all. */
export type ListedWhere = 'with a knowledge base' | 'without a knowledge base';

interface ToolDefinition<Input extends Shape, Unlisted extends Shape, Output extends Shape> {
  name: string;
  title: string;
  description: string;
  /** Listed without `--toolsets`. The default list is short, so every word of such a tool counts. */
  listed?: true | ListedWhere;

  input: Input;
  /** Arguments that are honoured but left out of the listed schema. */
  unlisted?: Unlisted;
  /** Other spellings of arguments, as `{ spelling: argument }`. */
  aliases?: Record<string, string>;
  /** Arguments of the servers that Bylaw replaces which mean nothing here. They come back in `ignoredArguments`. */
  ignored?: readonly string[];
  /** Arguments that hold a path or a list of paths. The handler gets them confined, as project paths. */
  paths?: readonly string[];

  /** Left out only by a tool that passes on the result of another. */
  output?: Output;
  /** The result also has fields that the user's files name, which `output` cannot list. */
  openEnded?: boolean;
  /** The list in the result to page. The pipeline adds `limit`, `cursor`, `total` and `nextCursor`. */
  paged?: string;
  /** The `limit` of a call that gives none. By default a page is as long as fits. */
  pageSize?: number;
  /** The result is never shortened. */
  whole?: boolean;
  /** A part of its result is of little use, so it takes all the room there is, not that of a lean answer. */
  roomy?: boolean;
  /** The most characters that its result should take, where that is less than a lean answer. */
  budgetOf?(args: Parsed<Input & Unlisted>): number;
  /** Left out of the call history. */
  unrecorded?: boolean;

  /** The most that the tool can do. Leave it out for a tool that only reads. */
  effects?: readonly Effect[];
  /** What one call needs, when that is less. */
  effectsOf?(args: Parsed<Input & Unlisted>): readonly Effect[];
  /** What it writes is no file of the project, so a replica may run it. */
  writesNoFiles?: boolean;
  /** The tool is still of use under `--read-only`, and looks at `call.permissions` before it writes. */
  writeIsOptional?: boolean;

  run(args: Parsed<Input & Unlisted>, call: Call): Returned<Output> | Promise<Returned<Output>>;
  /** The text block of the result, when that should not be its JSON. */
  text?(result: Parsed<Output>): string;
}

export type Tool = ToolDefinition<Shape, Shape, Shape>;

/** Declares a tool. Its listing, validation, permissions and reference page all derive from this. */
export function defineTool<Input extends Shape, Output extends Shape = Shape, Unlisted extends Shape = NoFields>(
  definition: ToolDefinition<Input, Unlisted, Output> & {
    aliases?: Record<string, NoInfer<keyof (Input & Unlisted)>>;
    paths?: readonly NoInfer<keyof (Input & Unlisted)>[];
    paged?: NoInfer<keyof Output>;
  },
): Tool {
  // The pipeline parses arguments and results with the tool's own schemas, which restores what is erased here.
  return definition as unknown as Tool;
}
