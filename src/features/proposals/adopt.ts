import { groupBy } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { parseAdr } from '../decisions/parse.ts';
import { withRules } from '../decisions/write/edit-links.ts';
import { applyRevisions, type Revision } from '../decisions/write/revise.ts';
import { rulesToYaml } from '../rules/describe.ts';
import type { Proposal } from './propose.ts';

/** Adds proposed rules to the records that they were read from. Gives the files changed. */
export async function adoptProposals(workspace: Workspace, proposals: readonly Proposal[]): Promise<string[]> {
  const revisions: Revision[] = [];
  for (const [path, own] of groupBy(proposals, (proposal) => proposal.path)) {
    if (path === undefined) continue;
    const revise: Revision['revise'] = async (current) => {
      const rules = own.map(({ rule }) => rule).filter(({ id }) => !current.rules.some((rule) => rule.id === id));
      return rules.length > 0 ? withRules(current, rulesToYaml(rules)) : current.file.text;
    };
    revisions.push({ adr: await parseAdr(workspace.read(path)), revise });
  }
  return applyRevisions(workspace, revisions);
}
