import { isScalar, visit } from 'yaml';
import type { Control } from '../../core/async.ts';
import { isRecord } from '../../core/documents/document.ts';
import { type ParsedYaml, parseYaml } from '../../core/documents/yaml.ts';
import { invalidFile } from '../../core/errors.ts';
import { dataFile, type KnowledgeBase } from './base.ts';

type Fields = Record<string, unknown>;

export function parseFields(text: string, path: string): ParsedYaml & { value: Fields } {
  const document = parseYaml(text, path);
  const value = document.value ?? {};
  if (isRecord(value)) return { ...document, value };
  throw invalidFile(path, document.lineOf([]), 'expected a map of fields.', ['Write each field as "name: value".']);
}

/** A serial such as 00417, or a version such as 1.10, would lose digits as a number. */
function asWritten({ tree }: ParsedYaml): Fields {
  visit(tree, {
    Pair(_key, { key, value }) {
      if (!isScalar(value) || typeof value.value !== 'number' || !isScalar(key)) return;
      const isLabel = /(^|_)(serial|version)$/.test(String(key.value)) && String(value.value) !== value.source;
      if (isLabel || /^0\d+$/.test(value.source ?? '') || !Number.isFinite(value.value)) value.value = value.source;
    },
  });
  return tree.toJS() ?? {};
}

/** The nearest value under `key`, at any depth. */
function findField(maps: readonly Fields[], key: string): unknown {
  if (maps.length === 0) return undefined;
  const holder = maps.find((map) => Object.hasOwn(map, key));
  return holder
    ? holder[key]
    : findField(
        maps.flatMap((map) => Object.values(map).filter(isRecord)),
        key,
      );
}

function toNumber(value: unknown): number | null {
  const number =
    typeof value === 'string' && /^\s*[-+]?\d+(_\d{3})*(\.\d+)?\s*$/.test(value)
      ? Number(value.replaceAll('_', ''))
      : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : null;
}

function progressOf(name: string, givenCurrent: unknown, givenTarget: unknown): Fields {
  const [current, target] = [toNumber(givenCurrent), toNumber(givenTarget)];
  const isKnown = current !== null && target !== null;
  return {
    [`current_${name}`]: current ?? givenCurrent ?? null,
    [`target_${name}`]: target ?? givenTarget ?? null,
    // Rounding drops the noise of binary fractions, as in 0.3 - 0.1.
    [`${name}_to_target`]: isKnown ? Number((target - current).toFixed(9)) : null,
    [`${name}_percent_of_target`]: isKnown && target !== 0 ? Number(((current / target) * 100).toFixed(1)) : null,
  };
}

/** A map with the progress of each `current_X` in it. At the top of the state, the target may be in the identity. */
function withProgress(
  fields: Fields,
  identity: Fields[],
  noteText: (keys: string[]) => void,
  keys: string[] = [],
): Fields {
  const entries = Object.entries(fields).map(([key, value]) => [
    key,
    isRecord(value) ? withProgress(value, [], noteText, [...keys, key]) : value,
  ]);
  const progress = Object.entries(fields).flatMap(([key, current]) => {
    const name = /^current_(.+)/.exec(key)?.[1];
    if (!name) return [];
    const target = fields[`target_${name}`] ?? findField(identity, `target_${name}`);
    const numbers = [current, target].filter((value) => toNumber(value) !== null).length;
    if (numbers === 1 && current != null && target != null) noteText([...keys, key]);
    return numbers > 0 ? Object.entries(progressOf(name, current, target)) : [];
  });
  return Object.fromEntries([...entries, ...progress]);
}

/** Identity and state as one map, in which the state wins and `asset` is the name. */
export function mergedState(base: KnowledgeBase, { warn }: Control = {}): Fields {
  const [identity, state] = ['identity', 'state'].map((name) => {
    const path = dataFile(base, name);
    if (!path) warn?.(`data/${name}.yaml does not exist, so the knowledge base is not complete.`);
    return parseFields(path ? base.read(path) : '', path ?? '');
  }) as [ParsedYaml, ParsedYaml];
  const { asset, ...others } = asWritten(identity);
  const subject = asset ?? Object.values(others).find((value) => isRecord(value) && 'name' in value);
  const { name = subject ?? others.name, ...described } = isRecord(subject) ? subject : {};
  const noteText = (keys: string[]): void =>
    warn?.(
      `${state.file}:${state.lineOf(keys)}: ${keys.join('.')} or its target is not a plain number, so no progress was computed.`,
    );
  const fields = { ...others, ...described };
  return {
    asset: isRecord(name) ? null : (name ?? null),
    serial: null,
    ...fields,
    ...{ updated: null, last_event: null, systems: {}, open_issues: [] },
    ...withProgress(asWritten(state), [fields], noteText),
  };
}
