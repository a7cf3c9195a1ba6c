import * as z from 'zod';
import type { Control } from '../../core/async.ts';
import { type Document, describeKeys } from '../../core/documents/document.ts';
import { parseJson } from '../../core/documents/json.ts';
import { parseYaml } from '../../core/documents/yaml.ts';
import { BylawError, orElse } from '../../core/errors.ts';
import { runJob } from '../../core/jobs/pool.ts';
import { compareText } from '../../core/strings.ts';
import { dataFile, type KnowledgeBase } from './base.ts';
import { validateSchemaJob } from './schema-job.ts';

const SCHEMA_FILE = /^schemas\/(.+)\.schema\.json$/i;

const verdictSchema = z.object({
  schema: z
    .string()
    .nullable()
    .describe('Null for an identity or state that has no schema and is missing or unreadable.'),
  file: z.string(),
  valid: z.boolean(),
  errors: z.array(z.string()),
});

export const schemaReport = z.object({ valid: z.boolean(), detail: z.array(verdictSchema) });

type Verdict = z.output<typeof verdictSchema>;

/** A fault in a file is a failed check. Anything else means that the check could not be made. */
async function verdict(schema: string | null, file: string, check: () => Promise<string[]>): Promise<Verdict> {
  const errors = await check().catch((error: unknown) => {
    if (error instanceof BylawError && ['invalid_file', 'limit_exceeded', 'not_found'].includes(error.type)) {
      return [error.message];
    }
    throw error;
  });
  return { schema, file, valid: errors.length === 0, errors };
}

function readableSchemas(base: KnowledgeBase): Record<string, unknown> {
  const entries = base.paths
    .filter((path) => /^schemas\/.*\.json$/i.test(path))
    // A file that does not parse is reported by its own verdict, or by that of a schema that refers to it.
    .flatMap((path) => orElse(() => [[path, parseJson(base.read(path), path).value]], []));
  return Object.fromEntries(entries);
}

/** Each schema against its data file. The same files always give the same report. */
export async function validateSchemas(
  base: KnowledgeBase,
  { signal, warn }: Control = {},
): Promise<z.output<typeof schemaReport>> {
  const schemas = readableSchemas(base);
  const fileOf = (name: string): string => dataFile(base, name) ?? `data/${name}.yaml`;
  const load = (file: string): Document => parseYaml(base.read(file), file);

  const check = async (schema: string | null, file: string): Promise<string[]> => {
    const { value, lineOf } = load(file);
    if (schema === null) {
      warn?.(`${file} has no schema, so only its syntax was checked.`);
      return [];
    }
    parseJson(base.read(schema), schema);
    const mismatches = await runJob(validateSchemaJob, { schemas, schema, value }, { signal, urgent: true });
    const errors = mismatches
      .map(({ keys, problem }) => ({ line: lineOf(keys), text: `${describeKeys(keys) || 'the document'} ${problem}.` }))
      .sort((a, b) => a.line - b.line || compareText(a.text, b.text));
    return [...new Set(errors.map(({ line, text }) => `${file}:${line}: ${text}`))];
  };

  const detail: Verdict[] = [];
  for (const schema of base.paths) {
    const name = SCHEMA_FILE.exec(schema)?.[1];
    if (name) detail.push(await verdict(schema, fileOf(name), () => check(schema, fileOf(name))));
  }
  for (const file of ['identity', 'state'].map(fileOf).filter((path) => !detail.some(({ file }) => file === path))) {
    const unschemed = await verdict(null, file, () => check(null, file));
    if (!unschemed.valid) detail.push(unschemed);
  }
  return { valid: detail.every(({ valid }) => valid), detail };
}
