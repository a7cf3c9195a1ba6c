import { compileRegex } from '../../core/regex.ts';
import { didYouMean } from '../../core/suggest.ts';
import { languageNamed } from '../../languages/index.ts';
import { toSemver } from '../inventory/versions.ts';
import { PATTERN_LANGUAGES } from './content/jobs.ts';
import { CONVENTIONS } from './kinds/files.ts';
import { asList, kindsOf, RULE_KINDS, type Rule, type RuleKind, requirementsOf } from './schema.ts';
import { splitNegated } from './selection.ts';

/** What is wrong with a rule, at which of its keys. */
export interface Fault {
  key?: keyof Rule;
  problem: string;
  suggestion: string;
}

const OPTIONS: [key: keyof Rule, kinds: RuleKind[]][] = [
  ['transitive', ['forbid-import']],
  ['typeImports', ['forbid-import', 'layers', 'independent', 'no-cycles']],
  ['language', ['forbid-pattern', 'require-pattern']],
  ['fix', ['forbid-pattern']],
  ['for', ['require-pattern']],
];

function regexFault(rule: Rule, key: RuleKind): Fault | undefined {
  try {
    compileRegex(String(rule[key]));
    return undefined;
  } catch (error) {
    const problem = `${key} is not a valid regular expression: ${String(error).split(': ').at(-1)}.`;
    return {
      key,
      problem,
      suggestion: 'Put a backslash before a literal ( [ or *, and single quotes around the whole.',
    };
  }
}

function fileNamesFault(rule: Rule, key: RuleKind): Fault | undefined {
  const wanted = String(rule[key]);
  if (CONVENTIONS.has(wanted)) return undefined;
  if (!/^[a-z _-]+$/i.test(wanted)) return regexFault(rule, key);
  const known = [...CONVENTIONS.keys()];
  const choices = `Use ${known.join(', ')}, or a regular expression such as ^test_.`;
  return {
    key,
    problem: `"${wanted}" is no naming convention.`,
    suggestion: [...didYouMean(wanted, known), choices].join(' '),
  };
}

function patternFault(rule: Rule, key: RuleKind): Fault | undefined {
  const suggestion = `Set language to one of ${PATTERN_LANGUAGES.join(', ')}, or use a text rule.`;
  if (rule.language === undefined) return { key, problem: `${key} needs a language.`, suggestion };
  if (!PATTERN_LANGUAGES.some((language) => language === languageNamed(rule.language ?? ''))) {
    const hints = didYouMean(rule.language, PATTERN_LANGUAGES);
    return {
      key: 'language',
      problem: `Bylaw has no grammar for "${rule.language}".`,
      suggestion: [...hints, suggestion].join(' '),
    };
  }
  const metavariables = (text: string): string[] => text.match(/(?<=\$)[A-Z][A-Z\d_]*/g) ?? [];
  const captured = metavariables(JSON.stringify(rule[key]));
  const unknown = metavariables(rule.fix ?? '').find((name) => !captured.includes(name));
  if (!unknown && !/\$\$\$(?![A-Z])/.test(rule.fix ?? '')) return undefined;
  return {
    key: 'fix',
    problem: `fix uses ${unknown ? `$${unknown}` : '$$$'}, which the pattern does not capture.`,
    suggestion: 'Give the part a name in both, such as $X or $$$ARGS.',
  };
}

function listFault(rule: Rule, key: 'forbid-import' | 'forbid-dependency' | 'forbid-file'): Fault | undefined {
  if (splitNegated(rule[key])[0].length > 0) return undefined;
  return { key, problem: `${key} lists only exceptions.`, suggestion: 'Add what is forbidden. "**" is everything.' };
}

const VALUE_FAULTS: { [Kind in RuleKind]?: (rule: Rule, key: Kind) => Fault | undefined } = {
  'forbid-text': regexFault,
  'require-text': regexFault,
  'file-names': fileNamesFault,
  'forbid-pattern': patternFault,
  'require-pattern': patternFault,
  'forbid-import': listFault,
  'forbid-dependency': listFault,
  'forbid-file': listFault,
  layers: ({ layers = [] }, key) => {
    const repeated = layers.flat().find((folder, index, all) => all.indexOf(folder) < index);
    return repeated
      ? { key, problem: `${repeated} is in two layers.`, suggestion: 'List each folder once.' }
      : undefined;
  },
  independent: ({ independent }, key) => {
    const [first = '', ...others] = asList(independent).map((glob) => glob.replace(/\/(\*\*)?$/, ''));
    if (others.length > 0 || /[*?{[]/.test(first)) return undefined;
    return {
      key,
      problem: 'independent names only one folder.',
      suggestion: `List two or more, or write ${first}/* for its subfolders.`,
    };
  },
  'require-dependency': (rule, key) => {
    const requirements = requirementsOf(rule);
    const suggestion = 'Write a name and a quoted range, such as node: ">=20".';
    if (requirements.length === 0) return { key, problem: `${key} names no package.`, suggestion };
    const invalid = requirements.find(({ range }) => !toSemver(range));
    return invalid && { key, problem: `"${invalid.range}" is not a range of versions.`, suggestion };
  },
};

function valueFault<Kind extends RuleKind>(rule: Rule, kind: Kind): Fault | undefined {
  return VALUE_FAULTS[kind]?.(rule, kind);
}

/** The first thing wrong with a rule that fits the schema, short of whether its patterns parse. */
export function findFault(rule: Rule): Fault | undefined {
  const [kind, second] = kindsOf(rule);
  if (!kind) return { problem: 'it has no kind.', suggestion: `Add one of ${RULE_KINDS.join(', ')}.` };
  if (second)
    return { key: second, problem: `it has two kinds, ${kind} and ${second}.`, suggestion: 'Make it two rules.' };
  const [key, kinds] = OPTIONS.find(([key, kinds]) => rule[key] !== undefined && !kinds.includes(kind)) ?? [];
  if (key)
    return {
      key,
      problem: `${key} means nothing to ${kind}.`,
      suggestion: `Remove it: it is for ${kinds?.join(', ')}.`,
    };
  return valueFault(rule, kind);
}
