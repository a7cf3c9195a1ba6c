import { isDeepStrictEqual } from 'node:util';
import { mapConcurrently } from '../../../core/async.ts';
import { markupOf } from '../../../core/documents/prose.ts';
import { readFromGit } from '../../../core/git/blobs.ts';
import { type Change, pathBefore } from '../../../core/git/changes.ts';
import { type Scope, unsavedFile } from '../../../core/scope.ts';
import { groupBy } from '../../../core/strings.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import { loadRules, RULES_FOLDER } from '../../rules/load.ts';
import type { LoadedRule } from '../../rules/rule.ts';
import { orNothing, type Suppression } from './suppression.ts';

function mayHoldRules(path: string | undefined): path is string {
  return path !== undefined && (path.startsWith(`${RULES_FOLDER}/`) || markupOf(path) !== undefined);
}

/** The texts that put the changed documents back as they were. A file that is new reads as empty. */
async function textsAtBase(root: string, base: string, files: readonly Change[]): Promise<Map<string, TextFile>> {
  const texts = new Map(
    files
      .map(({ path }) => path)
      .filter(mayHoldRules)
      .map((path) => [path, unsavedFile(path, '')]),
  );
  const restore = (path: string): Promise<unknown> =>
    orNothing(async () => texts.set(path, await readFromGit(root, base, path)));
  await mapConcurrently(files.map(pathBefore).filter(mayHoldRules), restore, {}, 4);
  return texts;
}

function weakening(before: LoadedRule, now: LoadedRule | undefined): string | undefined {
  const rule = `the rule ${before.definition.id}${before.adr ? ` of "${before.adr.title}"` : ''}`;
  if (!now) return `Removes ${rule}`;
  if (now.state === 'off') return `Retires ${rule}`;
  if (now.state === 'proposed') return `Makes ${rule} only a proposal`;
  // Whether an edit narrows or widens a rule cannot be told in general, so any edit beyond its wording is shown.
  const substance = ({ definition }: LoadedRule): object => ({ ...definition, message: undefined });
  return isDeepStrictEqual(substance(before), substance(now)) ? undefined : `Changes ${rule}`;
}

/** The rules that bound at `base` and that a change removes, retires or edits. */
export async function weakenedRules(
  { workspace, unsaved, signal }: Scope,
  base: string,
  files: readonly Change[],
): Promise<Suppression[]> {
  const atBase = await textsAtBase(workspace.root, base, files);
  if (atBase.size === 0) return [];
  const before = await loadRules(workspace, { unsaved: atBase, signal });
  const now = groupBy((await loadRules(workspace, { unsaved, signal })).rules, ({ definition }) => definition.id);
  return before.rules
    .filter(({ state }) => state === 'binding')
    .flatMap((rule): Suppression[] => {
      const namesakes = now.get(rule.definition.id) ?? [];
      const heir = namesakes.find(({ state }) => state === 'binding') ?? namesakes[0];
      const description = weakening(rule, heir);
      return description ? [{ kind: 'rule', file: (heir ?? rule).file, line: heir?.line, description }] : [];
    });
}
