import { runInNewContext } from 'node:vm';
import { Ajv, type AnySchema, type ErrorObject, MissingRefError, type Options, type ValidateFunction } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { isRecord } from '../../core/documents/document.ts';
import { BylawError } from '../../core/errors.ts';
import { abbreviate } from '../../core/strings.ts';
import type { Mismatch, Validation } from './schema-job.ts';

const LONGEST_VALIDATION_MS = 5000;

/** The "u" flag refuses harmless escapes such as "\-", which schemas written for other validators hold. */
function lenientRegExp(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

function validatorFor(schema: unknown): Ajv {
  const dialect = isRecord(schema) ? String(schema.$schema) : '';
  const options: Options = {
    allErrors: true,
    strict: false,
    logger: false,
    ownProperties: true,
    multipleOfPrecision: 9,
    formats: fullFormats,
    code: { regExp: Object.assign(lenientRegExp, { code: 'lenientRegExp' }) },
  };
  if (/draft-0\d/.test(dialect)) return new Ajv(options);
  return dialect.includes('2019-09') ? new Ajv2019(options) : new Ajv2020(options);
}

/** The validator already stands for the dialect, whose address people spell in several ways. */
function plainSchema(schema: unknown): AnySchema {
  if (!isRecord(schema)) return schema as AnySchema;
  const { $schema: _dialect, $async: _async, ...rest } = schema;
  return rest;
}

/** A reference leads to a schema in `schemas/`, by its path or its `$id`, and is never fetched. */
function compile({ schemas, schema }: Validation): ValidateFunction {
  const ajv = validatorFor(schemas[schema]);
  ajv.addSchema(plainSchema(schemas[schema]), schema);
  const unused = new Map(Object.entries(schemas).filter(([path]) => path !== schema));
  for (;;) {
    try {
      return ajv.compile({ $ref: schema });
    } catch (error) {
      if (!(error instanceof MissingRefError)) throw error;
      const wanted = error.missingSchema;
      const found = [...unused].find(
        ([path, other]) =>
          `/${wanted}`.endsWith(path.slice('schemas'.length)) || (isRecord(other) && other.$id === wanted),
      );
      if (!found)
        throw new Error(`$ref "${error.missingRef}" leads to nothing in schemas/, and Bylaw fetches no schema`);
      unused.delete(found[0]);
      ajv.addSchema(plainSchema(found[1]), wanted);
    }
  }
}

function toMismatch({ instancePath, keyword, params, message }: ErrorObject, root: unknown): Mismatch {
  const keys: Mismatch['keys'] = [];
  let value = root;
  for (const part of instancePath.split('/').slice(1)) {
    const key = part.replaceAll('~1', '/').replaceAll('~0', '~');
    keys.push(Array.isArray(value) ? Number(key) : key);
    value = Reflect.get(Object(value), key);
  }
  if (keyword === 'required') return { keys: [...keys, params.missingProperty], problem: 'is required, but missing' };
  const extra = params.additionalProperty ?? params.unevaluatedProperty;
  if (extra !== undefined) return { keys: [...keys, extra], problem: 'is not a field that the schema allows' };
  const allowed: unknown[] | undefined = keyword === 'const' ? [params.allowedValue] : params.allowedValues;
  const expected = allowed ? `must be one of ${allowed.map((item) => JSON.stringify(item)).join(', ')}` : message;
  const kind = keyword === 'type' && typeof value === 'string' ? 'the text ' : '';
  const isScalar = typeof value !== 'object' || value === null;
  return { keys, problem: `${expected}${isScalar ? `, but is ${kind}${abbreviate(JSON.stringify(value))}` : ''}` };
}

export function applySchema(validation: Validation): Mismatch[] {
  try {
    const validate = compile(validation);
    runInNewContext('run()', { run: () => validate(validation.value) }, { timeout: LONGEST_VALIDATION_MS });
    return (validate.errors ?? [])
      .filter(({ keyword }) => keyword !== 'if')
      .map((error) => toMismatch(error, validation.value));
  } catch (error) {
    const reason = String(Reflect.get(Object(error), 'message'))
      .replace(
        /^Script execution timed out.*/,
        `it ran for over ${LONGEST_VALIDATION_MS / 1000} s, so simplify its patterns`,
      )
      .replace(/^Maximum call stack.*/, 'its references go round in a circle');
    throw new BylawError(
      'invalid_file',
      `${validation.schema}: the schema cannot be used: ${abbreviate(reason, 300)}.`,
      [],
    );
  }
}
