import type { Control } from '../../core/async.ts';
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
