import * as z from 'zod';
import { perObject } from '../core/async.ts';
import type { Tool } from './tool.ts';

type JsonSchema = { type: 'object'; [keyword: string]: unknown };

export interface ToolListing {
  name: string;
  title: string;
  description: string;
  inputSchema: JsonSchema;
  outputSchema?: JsonSchema;
  annotations: { readOnlyHint?: boolean; destructiveHint?: boolean; openWorldHint: boolean };
}

/** Text that must say something. */
export const nonBlank = z.string().refine((text) => text.trim() !== '', 'expected text, but it is empty');

export const pagingInput = { limit: z.int().min(1).optional(), cursor: z.string().optional() };
export const pagingOutput = { total: z.int(), nextCursor: z.string().optional() };

export const omissionSchema = z.object({ field: z.string(), kept: z.int(), total: z.int() });

/** Clients reject a field that the schema lacks, so every result declares what the pipeline may add. */
export const addedOutput = {
  warnings: z.array(z.string()).optional(),
  ignoredArguments: z.array(z.string()).optional(),
  omitted: z.array(omissionSchema).optional(),
  expandableId: z.string().optional(),
};

/** Runs `derive` once for each tool. Zod compiles a schema on its first use, which costs far more than a call. */
export const perTool: <Value>(derive: (tool: Tool) => Value) => (tool: Tool) => Value = perObject;

export function listedInput(tool: Tool): z.ZodRawShape {
  return { ...tool.input, ...(tool.paged && pagingInput) };
}

/** Drops keywords that tell a model nothing, since every listed character costs context. */
function toJsonSchema(shape: z.ZodRawShape, io: 'input' | 'output'): JsonSchema {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(z.object(shape), {
    io,
    override: ({ jsonSchema }) => {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      // A later release may add fields, and a client that kept this schema must still accept them.
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      delete jsonSchema.propertyNames;
    },
  });
  return { ...schema, type: 'object' };
}

export function inputJsonSchema(tool: Tool): JsonSchema {
  return toJsonSchema(listedInput(tool), 'input');
}

/** A tool as `tools/list` shows it. */
export function describeTool(tool: Tool): ToolListing {
  const { name, title, description, output, paged, effects = [] } = tool;
  const changesThings = effects.includes('write') || effects.includes('execute');
  return {
    name,
    title,
    description,
    inputSchema: inputJsonSchema(tool),
    ...(output && { outputSchema: toJsonSchema({ ...output, ...(paged && pagingOutput), ...addedOutput }, 'output') }),
    annotations: {
      ...(changesThings ? tool.writeIsOptional && { destructiveHint: false } : { readOnlyHint: true }),
      openWorldHint: effects.includes('network'),
    },
  };
}
