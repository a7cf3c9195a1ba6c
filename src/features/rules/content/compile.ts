import type { NapiConfig, SgNode } from '@ast-grep/napi';
import { mapValues } from 'es-toolkit';
import { isRecord } from '../../../core/documents/document.ts';
import { languageNamed, syntaxOf } from '../../../languages/index.ts';
import type { ParsedFile } from '../../../languages/language.ts';
import { parse } from '../../../languages/parse.ts';
import { asList } from '../globs.ts';
import type { Pattern } from '../kind.ts';
import { kindOf, type Rule } from '../schema.ts';
import { showPattern } from '../wording.ts';

type Target = Pick<ParsedFile, 'language' | 'grammar'>;

/** Each doubles the number of patterns. */
const MOST_GENERIC_CALLS = 3;

function isSound(node: SgNode): boolean {
  // "$$$" stands for any nodes, also where the grammar allows no name.
  if (node.kind() === 'ERROR') return /^___\w*$/.test(node.text());
  const isMissing = node.text() === '' && node.kind() !== ';';
  return !isMissing && node.children().every(isSound);
}

/** The innermost node that is exactly the text from `start` to `end`. */
function nodeAt(node: SgNode, start: number, end: number): SgNode | undefined {
  const { start: from, end: to } = node.range();
  if (from.index > start || to.index < end) return undefined;
  const inner = node
    .children()
    .map((child) => nodeAt(child, start, end))
    .find(Boolean);
  return inner ?? (from.index === start && node.text().trimEnd().length === end - start ? node : undefined);
}

/** `wrap($$$)` should match `wrap<T>(x)` too, so each call is also tried with type arguments. */
function withTypeArguments(code: string, node: SgNode, offset: number, { language }: Target): string[] {
  const { calls = [], pattern = '' } = syntaxOf(language)?.typeArguments ?? {};
  const found = calls.length > 0 ? node.findAll({ rule: { any: calls.map((kind) => ({ kind })) } }) : [];
  const places = found
    .filter((call) => !call.field('type_arguments') && call.field('arguments')?.text().startsWith('('))
    .map((call) => (call.field('arguments')?.range().start.index ?? 0) - offset)
    .slice(0, MOST_GENERIC_CALLS)
    .sort((a, b) => b - a);
  return places.reduce(
    (all, at) => all.flatMap((each) => [each, each.slice(0, at) + pattern + each.slice(at)]),
    [code],
  );
}

/** ast-grep takes a pattern that does not parse and never matches it, so it is parsed here first. */
function placePattern(written: string, target: Target): unknown[] {
  const code = written.trim();
  for (const place of syntaxOf(target.language)?.patternPlaces ?? []) {
    const [before = '', after = ''] = place.split('%');
    const root = parse(target.grammar, before + code.replaceAll('$', '_') + after).root.native;
    const node = isSound(root) ? nodeAt(root, before.length, before.length + code.length) : undefined;
    if (!node) continue;
    return withTypeArguments(code, node, before.length, target).map((each) =>
      place === '%' || node.isLeaf() ? each : { context: before + each + after, selector: node.kind() },
    );
  }
  throw new Error(`${showPattern(code)} does not parse`);
}

function placeAll(value: unknown, target: Target): unknown {
  if (Array.isArray(value)) return value.map((item) => placeAll(item, target));
  if (!isRecord(value)) return value;
  const placed = mapValues(value, (inner) => placeAll(inner, target));
  if (typeof value.pattern !== 'string') return placed;
  const { pattern: _, all = [], ...others } = placed;
  const forms = placePattern(value.pattern, target).map((pattern) => ({ pattern }));
  return forms.length === 1 ? { ...placed, ...forms[0] } : { ...others, all: [{ any: forms }, all].flat() };
}

const compiled = new Map<string, NapiConfig | Error>();

/** A pattern, an ast-grep rule, or a rule with its `constraints`, as ast-grep's config. */
export function compilePattern(pattern: Pattern, target: Target): NapiConfig | Error {
  const key = JSON.stringify([target.grammar, pattern]);
  const known = compiled.get(key);
  if (known) return known;
  const rule = typeof pattern === 'string' ? { pattern } : pattern;
  try {
    // ast-grep checks the shape itself, when it first searches.
    const config = placeAll('rule' in rule ? rule : { rule }, target) as NapiConfig;
    parse(target.grammar, '').root.native.find(config);
    compiled.set(key, config);
    return config;
  } catch (error) {
    const failure = error instanceof Error ? error : new Error(String(error));
    compiled.set(key, failure);
    return failure;
  }
}

/** A TypeScript pattern need only parse in .ts or in .tsx files. */
function faultIn(rule: Rule, name: string): string | undefined {
  const language = languageNamed(name);
  const grammars = syntaxOf(language)?.grammars ?? [];
  const { kind, value } = kindOf(rule);
  const failure = (kind.patterns?.(value, rule) ?? [])
    .map((pattern) => grammars.map((grammar) => compilePattern(pattern, { language, grammar })))
    .find((results) => results.every((result) => result instanceof Error))?.[0];
  const reason = failure?.message.replace(/\s*\|->\s*|\s*\n\s*/g, ' ').replace(/\.$/, '');
  return reason && `invalid ${name} pattern: ${reason}.`;
}

/** The handler of `checkPatternsJob`. */
export function checkPatterns(rules: Rule[]): string[] {
  return rules.map(
    (rule) =>
      asList(rule.language)
        .map((name) => faultIn(rule, name))
        .find(Boolean) ?? '',
  );
}
