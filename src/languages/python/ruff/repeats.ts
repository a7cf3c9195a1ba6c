import { lazy } from '../../../core/async.ts';
import type { Detection } from '../../reviewer.ts';
import type { PythonSource } from '../settings.ts';
import { quotedName } from './fragment.ts';

/** Rules whose advice holds only from some version of Python on. */
const NEEDS_VERSION = new Set(['legacy-type-syntax']);
const MOST_ACCIDENTAL_KEYS = 5;
/** A module that writes to its own namespace defines names that no reader of its text can see. */
const WRITES_NAMESPACE =
  /globals\(\)(\.update\(|\[.{1,80}\] =)|= globals\(\)$|exec\(.{1,200}, globals\(\)\)|\._convert_\(|\bglobal_enum\b/m;

/** Repeats that tell the reader nothing new are left out, and a repeat that must be deliberate is played down. */
export function withoutRepeats<Found extends Detection>(
  detections: Found[],
  { text, settings }: PythonSource,
): Found[] {
  const hasHiddenNames = WRITES_NAMESPACE.test(text);
  const isKeyTable = detections.filter(({ rule }) => rule === 'duplicate-key').length > MOST_ACCIDENTAL_KEYS;
  // A helper that is deleted after the module has used it looks undefined to the functions that call it.
  const elsewhere = lazy(
    () =>
      new Set([
        '__path__',
        ...(text
          .match(/^del .*/gm)
          ?.join()
          .match(/\w+/g) ?? []),
      ]),
  );
  // So does a function's variable to its closures.
  const lastDeleted = lazy(() => {
    const names = (line: string): string[] => /^\s+del ([\w, ]+)$/.exec(line)?.[1]?.match(/\w+/g) ?? [];
    return new Map(text.split('\n').flatMap((line, index) => names(line).map((name) => [name, index + 1])));
  });
  const isDeletedLater = ({ issue, line }: Found): boolean => (lastDeleted().get(quotedName(issue)) ?? 0) > line;
  const seen = new Set<string>();
  return detections.flatMap((detection): Found[] => {
    const { rule, issue } = detection;
    if (
      rule === 'undefined-name' &&
      (hasHiddenNames || elsewhere().has(quotedName(issue)) || isDeletedLater(detection))
    )
      return [];
    const isTableRow = rule === 'duplicate-key' && isKeyTable;
    const isUncertain = NEEDS_VERSION.has(rule) && settings.minorVersion === undefined;
    if (rule !== 'undefined-name' && !isTableRow && !isUncertain) return [detection];
    const key = rule === 'undefined-name' ? issue : rule;
    if (seen.has(key)) return [];
    seen.add(key);
    return [isTableRow ? { ...detection, severity: 'nice-to-have' } : detection];
  });
}
