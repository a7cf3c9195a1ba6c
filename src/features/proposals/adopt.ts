import type { Control } from '../../core/async.ts';
import { groupBy } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { parseAdr } from '../decisions/parse.ts';
import { withRules } from '../decisions/write/edit-links.ts';
import { applyRevisions, type Revision } from '../decisions/write/revise.ts';
import { rulesToYaml } from '../rules/describe.ts';
import { RULES_FOLDER } from '../rules/load.ts';
import { addRules } from '../rules/save.ts';
import type { Proposal } from './propose.ts';

/** Rules from instruction files are kept apart from them, since every line of those costs an agent's attention. */
export const INSTRUCTIONS_PATH = `${RULES_FOLDER}/instructions.yaml`;
export const STRUCTURE_PATH = `${RULES_FOLDER}/structure.yaml`;

const DESCRIPTIONS: Record<string, string> = {
  [INSTRUCTIONS_PATH]: 'What the instruction files demand. Each rule quotes its sentence. Edit or delete any rule.',
  [STRUCTURE_PATH]: 'What the code kept to when "bylaw init" ran. Edit or delete any rule.',
};

/** The file that a proposal is written to. */
export function homeOf({ adr, path }: Proposal): string {
  if (path === undefined) return STRUCTURE_PATH;
  return adr ? path : INSTRUCTIONS_PATH;
}

/** Saves proposals: a record's in that record, and the others in `.bylaw/rules/`. Gives the files changed. */
export async function adoptProposals(
  workspace: Workspace,
  proposals: readonly Proposal[],
  control: Control,
): Promise<string[]> {
  const revisions: Revision[] = [];
  const changed: string[] = [];
  for (const [path, own] of groupBy(proposals, homeOf)) {
    // The message of an inferred rule counts today's imports, which is no advice to whoever breaks the rule later.
    const rules = own.map(({ rule }) => (path === STRUCTURE_PATH ? { ...rule, message: undefined } : rule));
    const revise: Revision['revise'] = async (current) => {
      const fresh = rules.filter(({ id }) => !current.rules.some((rule) => rule.id === id));
      return fresh.length > 0 ? withRules(current, rulesToYaml(fresh)) : current.file.text;
    };
    if (path in DESCRIPTIONS)
      changed.push(...(await addRules(workspace, path, { description: DESCRIPTIONS[path], rules }, control)));
    else revisions.push({ adr: await parseAdr(workspace.read(path)), revise });
  }
  return [...changed, ...(await applyRevisions(workspace, revisions))];
}
