import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { groupBy } from '../../core/strings.ts';
import { Lines, toLf } from '../../core/syntax/lines.ts';
import type { TextFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { MASK_SHAPE, MASKING_STRATEGIES, maskOf } from './mask.ts';
import { outputMasking } from './output-masking.ts';
import { projectScanner } from './project-scanner.ts';
import { withRepeats } from './repeats.ts';
import { operatorMasking, SETTINGS_PATH } from './settings.ts';

/** The masks that `after` has more of than `before`. */
function addedMasks(before: string, after: string): Set<string> {
  const masksOf = (text: string): Map<string, string[]> => groupBy(text.match(MASK_SHAPE) ?? [], (mask) => mask);
  const old = masksOf(before);
  const grown = [...masksOf(after)].filter(([mask, uses]) => uses.length > (old.get(mask)?.length ?? 0));
  return new Set(grown.map(([mask]) => mask));
}

/** Refuses to replace a file with text in which a mask has taken the place of the secret that it stands for. */
export async function refuseMaskOverSecret(
  workspace: Workspace,
  current: TextFile | undefined,
  after: string,
  control: Control,
): Promise<void> {
  if (!current) return;
  if (current.path.toLowerCase() === SETTINGS_PATH) {
    if (!operatorMasking()) return;
    throw new BylawError('permission_denied', `BYLAW_MASK_OUTPUT is set, so ${SETTINGS_PATH} cannot be rewritten.`, [
      'Add patterns with configure_custom_patterns, or ask the person to edit the file.',
    ]);
  }
  const added = addedMasks(current.text, after);
  if (added.size === 0) return;

  // A reference to a variable is the usual cure for a secret, unless it is also what the caller was shown.
  const shown = outputMasking(workspace)?.strategy;
  const strategies = MASKING_STRATEGIES.filter((strategy) => strategy !== 'environment' || strategy === shown);
  const scan = projectScanner(workspace, control);
  const byValue = async (text: string): Promise<Map<string, Awaited<ReturnType<typeof scan>>>> =>
    groupBy(withRepeats(text, await scan(text)), ({ start, end }) => toLf(text.slice(start, end)));
  const kept = await byValue(after);

  for (const [value, places] of await byValue(current.text)) {
    const [secret] = places;
    if (!secret || places.length <= (kept.get(value)?.length ?? 0)) continue;
    const masks = strategies.flatMap((strategy) => maskOf(value, secret, strategy).match(MASK_SHAPE) ?? []);
    const mask = masks.find((candidate) => added.has(candidate));
    if (!mask) continue;
    const { line } = new Lines(current.text).position(secret.start);
    throw new BylawError(
      'conflict',
      `The new text has the mask ${mask} where ${current.path}:${line} has a real secret, so it was not written.`,
      ['Change only the other lines, with edit_file.', 'To remove the secret on purpose, leave its value out.'],
      { file: current.path, line },
    );
  }
}
