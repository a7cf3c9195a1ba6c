import * as z from 'zod';
import { describeKeys, isRecord, problemIn } from '../../core/documents/document.ts';
import { BylawError } from '../../core/errors.ts';
import { abbreviate } from '../../core/strings.ts';
import { didYouMean } from '../../core/suggest.ts';
import { inputJsonSchema, listedInput, perTool } from '../schemas.ts';
import type { Tool } from '../tool.ts';

export interface Arguments {
  values: Record<string, unknown>;
  ignored: string[];
}

/** Any tool can be pointed at another project inside the allowed roots. */
const everyToolTakes = { projectPath: z.string().optional() };

const schemaOf = perTool((tool) => z.object({ ...everyToolTakes, ...tool.unlisted, ...listedInput(tool) }));

const MOST_PROBLEMS = 5;

function invalidArguments(tool: Tool, message: string, hints: string[] = []): BylawError {
  const expected = inputJsonSchema(tool);
  const required = Array.isArray(expected.required) ? expected.required : [];
  const names = Object.keys(listedInput(tool)).map((name) => (required.includes(name) ? `${name} (required)` : name));
  const usage = names.length > 0 ? `${tool.name} takes ${names.join(', ')}.` : `${tool.name} takes no arguments.`;
  return new BylawError('invalid_argument', message, [...hints, usage], { expected });
}

/** Some clients send a number, a boolean, a list or an object as its JSON text, and models capitalise choices. */
function respell(value: unknown, field: z.core.$ZodType): unknown {
  if (typeof value !== 'string' || z.safeParse(field, value).success) return value;
  if (z.safeParse(field, value.toLowerCase()).success) return value.toLowerCase();
  try {
    const parsed: unknown = JSON.parse(value);
    const isStillWrongType = z
      .safeParse(field, parsed)
      .error?.issues.some(({ code, path }) => code === 'invalid_type' && path.length === 0);
    return isStillWrongType ? value : parsed;
  } catch {
    return value;
  }
}

function describeIssue(issue: z.core.$ZodIssue): string {
  return `${describeKeys(issue.path)}: ${abbreviate(problemIn(issue), 300)}`;
}

/**
 * Validates a call's arguments, allowing for the ways in which real clients and older servers spell them.
 * Those that are `pending` have no real value yet, so only their names are checked.
 */
export function parseArguments(tool: Tool, given: unknown, pending: readonly string[] = []): Arguments {
  if (!isRecord(given)) throw invalidArguments(tool, `The arguments of ${tool.name} must be a JSON object.`);
  const schema = schemaOf(tool);
  const fields = new Map<string, z.core.$ZodType>(Object.entries(schema.shape));
  const aliases = new Map(Object.entries(tool.aliases ?? {}));
  const values: Record<string, unknown> = {};
  const ignored: string[] = [];

  for (const [spelling, value] of Object.entries(given)) {
    const name = aliases.get(spelling) ?? spelling;
    const field = fields.get(name);
    if (tool.ignored?.includes(spelling)) {
      ignored.push(spelling);
    } else if (!field) {
      const hints = didYouMean(spelling, Object.keys(listedInput(tool)));
      throw invalidArguments(tool, `${tool.name} has no argument "${abbreviate(spelling)}".`, hints);
    } else if (value !== null && name in values && values[name] !== value) {
      throw invalidArguments(tool, `${name} was given twice, under two names and with different values.`);
    } else if (value !== null) {
      values[name] = respell(value, field);
    }
  }

  const result = schema.safeParse(values);
  if (result.success) return { values: result.data, ignored };
  const unchecked = new Set<unknown>(pending.map((spelling) => aliases.get(spelling) ?? spelling));
  const issues = result.error.issues.filter(({ path }) => !unchecked.has(path[0]));
  if (issues.length === 0) return { values, ignored };
  const problems = issues.slice(0, MOST_PROBLEMS).map(describeIssue);
  throw invalidArguments(tool, `Invalid arguments for ${tool.name}. ${problems.join('; ')}.`);
}
