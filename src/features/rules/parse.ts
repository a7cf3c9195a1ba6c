import { isPair, isScalar, visit } from 'yaml';
import * as z from 'zod';
import { conform, type Document, isRecord, refuseNewerVersion } from '../../core/documents/document.ts';
import { type ParsedYaml, parseYaml } from '../../core/documents/yaml.ts';
import { BylawError } from '../../core/errors.ts';
import type { Fault } from './kind.ts';
import type { LoadedRule, RuleProblem } from './rule.ts';
import { findFault, RULE_FILE_VERSION, ruleSchema, versionedRulesSchema } from './schema.ts';

export interface ParsedRules {
  rules: Pick<LoadedRule, 'definition' | 'file' | 'line'>[];
  problems: Omit<RuleProblem, 'state'>[];
}

const EXAMPLE =
  'Write a list of rules, each with an id and one kind, as in "- id: no-orm" and "forbid-import: sqlalchemy".';

/** A fault in a file as a problem of its rules. Any other error goes on up. */
export function toProblem(error: unknown, file: string, line: number, id?: unknown): ParsedRules['problems'][number] {
  if (!(error instanceof BylawError) || error.type === 'cancelled') throw error;
  const at = typeof error.details.line === 'number' ? error.details.line : line;
  const message = error.message.replace(`${file}:${at}: `, '').replace(/^the document: /, '');
  const subject = typeof id === 'string' ? `rule ${id}: ` : '';
  return { file, line: at, message: subject + message, suggestion: error.suggestions[0] ?? EXAMPLE };
}

function faultToProblem(
  { problem, suggestion }: Fault,
  id: string,
  file: string,
  line: number,
): ParsedRules['problems'][number] {
  return { file, line, message: `rule ${id}: ${problem}`, suggestion };
}

const sentenceSchema = z.object({
  source: z.object({ path: z.string(), quote: z.string() }).optional().catch(undefined),
  message: z.string().optional().catch(undefined),
});

/** The part of a problem that ties it to a statement, however wrong the rest of the rule is. */
export function sentenceOf(rule: unknown): Pick<RuleProblem, 'enforces'> {
  const enforces = sentenceSchema.safeParse(rule).data;
  return enforces?.source || enforces?.message ? { enforces } : {};
}

/** Validates each entry on its own, so that one broken rule hides no other. */
export function conformRules(entries: readonly unknown[], { file, lineOf }: Omit<Document, 'value'>): ParsedRules {
  const parsed: ParsedRules = { rules: [], problems: [] };
  for (const [index, value] of entries.entries()) {
    const line = lineOf([index]);
    const refuse = (problem: ParsedRules['problems'][number]): number =>
      parsed.problems.push({ ...problem, ...sentenceOf(value) });
    try {
      const definition = conform({ file, value, lineOf: (keys) => lineOf([index, ...keys]) }, ruleSchema, EXAMPLE);
      const fault = findFault(definition);
      if (fault) refuse(faultToProblem(fault, definition.id, file, lineOf([index, fault.key ?? 'id'])));
      else parsed.rules.push({ definition, file, line });
    } catch (error) {
      refuse(toProblem(error, file, line, isRecord(value) && value.id));
    }
  }
  return parsed;
}

/** YAML reads `python: 3.10` as the number 3.1, and an unquoted `!src/legacy` as an empty text with a tag. */
function asWritten({ tree }: ParsedYaml): unknown {
  visit(tree, {
    Scalar(key, node, path) {
      const isVersion = typeof node.value === 'number' && path.length > 3;
      if (
        isVersion &&
        path.some(
          (step) => 'key' in step && isScalar(step.key) && /^(id|require-dependency)$/.test(String(step.key.value)),
        )
      ) {
        node.value = node.source;
      }
      const parent = path.at(-1);
      if (key === 'value' && isPair(parent) && String(parent.key) === 'severity')
        node.value = String(node.value).toLowerCase();
      if (key !== 'key' && node.tag?.startsWith('!') && !node.value) node.value = node.tag;
    },
  });
  return tree.toJS();
}

/** Reads a `bylaw` block or a rule file: a list of rules, or a map with `version` and `rules`. */
export function parseRules(text: string, file: string, firstLine = 1): ParsedRules {
  try {
    const parsed = parseYaml(text, file, firstLine);
    const document = { ...parsed, value: asWritten(parsed) ?? [] };
    const { value, lineOf } = document;
    if (Array.isArray(value)) return conformRules(value, document);
    if (!isRecord(value) || 'id' in value)
      return conformRules([value], { file, lineOf: (keys) => lineOf(keys.slice(1)) });
    refuseNewerVersion(document, RULE_FILE_VERSION);
    const { rules } = conform(document, versionedRulesSchema.extend({ rules: z.array(z.unknown()) }), EXAMPLE);
    return conformRules(rules, { file, lineOf: (keys) => lineOf(['rules', ...keys]) });
  } catch (error) {
    return { rules: [], problems: [toProblem(error, file, firstLine)] };
  }
}
