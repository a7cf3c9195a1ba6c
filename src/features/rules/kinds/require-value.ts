import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { type Document, isRecord } from '../../../core/documents/document.ts';
import { readInScope, skip } from '../../../core/scope.ts';
import { abbreviate } from '../../../core/strings.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import { atLine, type Kind } from '../kind.ts';
import { joined } from '../wording.ts';

type Values = Record<string, unknown>;

const DATA_FILE = /\.(json[c5]?|ya?ml|toml)$|(^|\/)\.\w+rc$/i;
const show = (value: unknown): string => abbreviate(JSON.stringify(value));

async function parseData({ path, text }: TextFile): Promise<Document> {
  if (/\.toml$/i.test(path)) return (await import('../../../core/documents/toml.ts')).parseToml(text, path);
  if (/\.ya?ml$/i.test(path)) return (await import('../../../core/documents/yaml.ts')).parseYaml(text, path);
  return (await import('../../../core/documents/json.ts')).parseJson(text, path);
}

/** The values at a dotted key. `*` is every entry, and a key may have dots of its own. */
function* valuesAt(value: unknown, parts: string[], keys: PropertyKey[] = []): Generator<[PropertyKey[], unknown]> {
  if (parts.length === 0) return yield [keys, value];
  const entries = Array.isArray(value) ? [...value.entries()] : isRecord(value) ? Object.entries(value) : [];
  const rest = parts.join('.');
  const found = entries.filter(([key]) => parts[0] === '*' || rest === `${key}` || rest.startsWith(`${key}.`));
  if (found.length === 0 && !parts.includes('*')) yield [[...keys, rest], undefined];
  for (const [key, inner] of found)
    yield* valuesAt(inner, parts.slice(parts[0] === '*' ? 1 : `${key}`.split('.').length), [...keys, key]);
}

/** People quote numbers, and a list holds a value among others. */
function holds(found: unknown, wanted: unknown): boolean {
  if (Array.isArray(found)) return [wanted].flat().every((each) => found.some((entry) => holds(entry, each)));
  if (isRecord(wanted))
    return isRecord(found) && Object.entries(wanted).every(([key, inner]) => holds(found[key], inner));
  return (
    isDeepStrictEqual(found, wanted) || (found !== undefined && !isRecord(found) && String(found) === String(wanted))
  );
}

export const requireValue: Kind<Values> = {
  value: z.record(z.string(), z.unknown()).describe('Dotted keys of a JSON, YAML or TOML file, and their values.'),
  describe: (value, _rule, place) =>
    `Each file in ${place} must set ${joined(
      Object.entries(value).map(([key, wanted]) => `${key} to ${show(wanted)}`),
      'and',
    )}`,
  fault(value, rule) {
    if (!rule.in)
      return { problem: 'require-value needs "in".', suggestion: 'Name the file, as in "in: tsconfig.json".' };
    const suggestion = 'Write a key and its value, such as compilerOptions.strict: true.';
    return Object.keys(value).length > 0 ? undefined : { problem: 'require-value names no key.', suggestion };
  },
  readsOneFile: true,
  concerns: (_value, path) => DATA_FILE.test(path),
  async check(value, run) {
    for (const path of run.files) {
      try {
        const document = await parseData(readInScope(run.scope, path));
        run.examined([path]);
        for (const [key, wanted] of Object.entries(value)) {
          for (const [keys, found] of [...valuesAt(document.value, key.split('.'))].filter(
            ([, each]) => !holds(each, wanted),
          )) {
            const state = found === undefined ? 'is not set' : `is ${show(found)}`;
            run.report({
              ...atLine(path, document.lineOf(keys)),
              issue: `${keys.join('.')} ${state}, but must be ${show(wanted)}.`,
            });
          }
        }
      } catch (error) {
        run.skip(skip(path, error, true));
      }
    }
  },
};
