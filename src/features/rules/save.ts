import { isMap, isSeq } from 'yaml';
import type { Control } from '../../core/async.ts';
import { parseYaml } from '../../core/documents/yaml.ts';
import { BylawError } from '../../core/errors.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { rulesToYaml } from './describe.ts';
import { loadRules, RULES_FOLDER } from './load.ts';
import { RULE_FILE_VERSION, type Rule } from './schema.ts';

interface RuleSet {
  name: string;
  description?: string;
  rules: readonly Rule[];
}

function pathOf(name: string): string {
  const slug = name
    .replace(/\.ya?ml$/i, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}_]+/gu)
    ?.join('-');
  if (slug && slug.length <= 80 && !/[/\\]/.test(name)) return `${RULES_FOLDER}/${slug}.yaml`;
  throw new BylawError('invalid_argument', 'A rule set needs a name of up to 80 characters, which is not a path.', [
    'Use a few words, such as "api conventions".',
  ]);
}

/** Writes valid rules to a new file in `.bylaw/rules/`, and gives its path. Saving the same set again changes nothing. */
export async function saveRuleSet(
  workspace: Workspace,
  { name, description, rules }: RuleSet,
  control: Control,
): Promise<string> {
  const path = pathOf(name);
  const text = rulesToYaml({ version: RULE_FILE_VERSION, description, rules });
  // One lock for all sets, or two that are written at once could take the same id.
  await workspace.lock(`${RULES_FOLDER}/.ids`, async () => {
    const ids = new Set(rules.map(({ id }) => id));
    const existing = (await loadRules(workspace, control)).rules;
    const taken = existing.find(
      ({ definition, file, state }) => state !== 'off' && file !== path && ids.has(definition.id),
    );
    if (taken) {
      throw new BylawError(
        'conflict',
        `The id ${taken.definition.id} is already used at ${taken.file}:${taken.line}.`,
        ['Give the new rule another id.'],
      );
    }
    await workspace.update(path, (current) => {
      if (!current || current.text === text) return text;
      throw new BylawError('conflict', `${path} already exists, and was not changed.`, [
        'Choose another name, or edit that file.',
      ]);
    });
  });
  return path;
}

/** The text of a rule file with more rules at the end of its list. Its comments stay. */
function withMoreRules(text: string, path: string, rules: readonly Rule[]): string {
  const { tree } = parseYaml(text, path);
  const list = isMap(tree.contents) ? tree.contents.get('rules', true) : tree.contents;
  if (!isSeq(list))
    throw new BylawError('conflict', `${path} holds no list of rules, and was not changed.`, [
      'Mend it, or delete it.',
    ]);
  list.flow = false;
  for (const rule of rules) list.add(tree.createNode(rule, { aliasDuplicateObjects: false }));
  return tree.toString({ lineWidth: 0 });
}

/** Adds the rules whose ids the project does not have to a file, new or not. Gives the file, if it changed. */
export function addRules(
  workspace: Workspace,
  path: string,
  { description, rules }: Omit<RuleSet, 'name'>,
  control: Control,
): Promise<string[]> {
  return workspace.lock(`${RULES_FOLDER}/.ids`, async () => {
    const taken = new Set(
      (await loadRules(workspace, { signal: control.signal })).rules.map(({ definition }) => definition.id),
    );
    const fresh = rules.filter(({ id }) => !taken.has(id));
    if (fresh.length === 0) return [];
    await workspace.update(path, (current) =>
      current?.text.trim()
        ? withMoreRules(current.text, path, fresh)
        : rulesToYaml({ version: RULE_FILE_VERSION, description, rules: fresh }),
    );
    return [path];
  });
}
