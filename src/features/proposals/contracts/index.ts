import type { Control } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { projectFiles } from '../../../core/workspace/project-files.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { freeId } from '../../prose/draft.ts';
import { findFault, type Rule, ruleSchema } from '../../rules/schema.ts';
import type { Converter } from './contract.ts';
import { dependencyCruiser } from './dependency-cruiser.ts';
import { importLinter } from './import-linter.ts';
import { nx } from './nx.ts';
import { tach } from './tach.ts';

const CONVERTERS: Converter[] = [importLinter, tach, nx, dependencyCruiser];

export interface Imported {
  rules: Rule[];
  unsupported: { tool: string; file: string; name: string; reason: string }[];
}

/** A contract that names no module, say, would give a rule that stops every review. */
function problemIn(rule: Rule): string | undefined {
  const [issue] = ruleSchema.safeParse({ ...rule, id: 'contract' }).error?.issues ?? [];
  return issue ? `It gives no valid "${String(issue.path[0])}".` : findFault(rule)?.problem;
}

/** The usual configs that the project has, and that hold contracts. */
export function contractFiles(workspace: Workspace): string[] {
  return CONVERTERS.flatMap(({ files, sign }) =>
    files.filter((path) => workspace.readIfPresent(path)?.text.includes(sign)),
  );
}

/** Other tools' contracts as rules, from the named files or from the tools' usual ones. No file is ever run. */
export async function importContracts(
  workspace: Workspace,
  named: readonly string[],
  control: Control,
): Promise<Imported> {
  const project = await projectFiles({ workspace, signal: control.signal });
  const contracts = (named.length > 0 ? named : contractFiles(workspace)).flatMap((file) =>
    CONVERTERS.flatMap(
      ({ tool, convert }) =>
        convert(workspace.read(file, 'readBytes'), project, workspace)?.map((each) => ({ ...each, tool, file })) ?? [],
    ),
  );
  if (contracts.length === 0) {
    const tools = CONVERTERS.map(({ tool }) => tool).join(', ');
    throw new BylawError('not_found', `${named.join(', ') || 'The project'} holds no contracts of ${tools}.`, [
      'Name the file that has them.',
    ]);
  }
  const result: Imported = { rules: [], unsupported: [] };
  const taken = new Set<string>();
  for (const { tool, file, name, rules = [], unsupported } of contracts) {
    const reason = unsupported ?? rules.map(problemIn).find(Boolean);
    if (reason) result.unsupported.push({ tool, file, name, reason });
    for (const rule of reason ? [] : rules) result.rules.push({ ...rule, id: freeId(rule.id || 'contract', taken) });
  }
  return result;
}
