import { stringify } from 'yaml';
import { abbreviate } from '../../core/strings.ts';
import { asList, kindOf, type Rule, type RuleKind, requirementsOf } from './schema.ts';

function joined(value: string | readonly string[] | undefined, conjunction: string): string {
  const items = asList(value);
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}` : items.join('');
}

/** Globs or names, of which those that start with "!" are exceptions. */
function anyOf(value: string | readonly string[] | undefined, more: readonly string[] = []): string {
  const wanted = asList(value).filter((item) => !item.startsWith('!'));
  const exceptions = [...asList(value).flatMap((item) => (item.startsWith('!') ? item.slice(1) : [])), ...more];
  const exception = exceptions.length > 0 ? ` (except ${joined(exceptions, 'and')})` : '';
  return `${joined(wanted, 'or') || 'the project'}${exception}`;
}

export function showPattern(pattern: Rule['for']): string {
  const code = typeof pattern === 'string' ? pattern : JSON.stringify(pattern);
  return `\`${abbreviate(code.trim().replace(/\s+/g, ' '), 120)}\``;
}

const only = (rule: Rule, place: string): string => (rule.in || rule.except ? `, in ${place}` : '');

const SENTENCES: Record<RuleKind, (rule: Rule, place: string) => string> = {
  'forbid-import': (rule, place) =>
    `Files in ${place} must not import ${anyOf(rule['forbid-import'])}${rule.transitive ? ', even indirectly' : ''}`,
  layers: (rule, place) =>
    `Imports only point down the layers ${rule.layers?.map((layer) => joined(layer, 'and')).join(' > ')}${only(rule, place)}`,
  independent: (rule, place) =>
    `The folders ${joined(rule.independent, 'and')} must not import each other${only(rule, place)}`,
  'no-cycles': (_rule, place) => `Files in ${place} must not be part of an import cycle`,
  'forbid-pattern': (rule, place) => `Code in ${place} must not match ${showPattern(rule['forbid-pattern'])}`,
  'require-pattern': (rule, place) =>
    `Each ${rule.for ? `match of ${showPattern(rule.for)}` : 'file'} in ${place} must hold ${showPattern(rule['require-pattern'])}`,
  'forbid-text': (rule, place) => `No line in ${place} may match /${rule['forbid-text']}/`,
  'require-text': (rule, place) => `Each file in ${place} must match /${rule['require-text']}/`,
  'forbid-dependency': (rule, place) => `Manifests in ${place} must not list ${anyOf(rule['forbid-dependency'])}`,
  'require-dependency': (rule, place) => {
    const wanted = requirementsOf(rule).map(({ name, range }) => `${name} ${range}`.trim());
    return `Manifests in ${place} must declare ${joined(wanted, 'and')}`;
  },
  'file-names': (rule, place) => `File names in ${place} must follow ${rule['file-names']}`,
  'require-file': (rule) => `The project must have ${joined(rule['require-file'], 'and')}`,
  'forbid-file': (rule, place) => `No file in ${place} may match ${anyOf(rule['forbid-file'])}`,
};

/** What a rule demands, in one plain sentence. */
export function describeRule(rule: Rule): string {
  return `${SENTENCES[kindOf(rule)](rule, anyOf(rule.in, asList(rule.except)))}.`;
}

/** The text of a `bylaw` block, or of a rule file. */
export function rulesToYaml(
  rules: readonly Rule[] | { version: number; description?: string; rules: readonly Rule[] },
): string {
  return stringify(rules, { lineWidth: 0, aliasDuplicateObjects: false });
}
