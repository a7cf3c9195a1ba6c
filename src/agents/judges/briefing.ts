import type { Scope } from '../../core/scope.ts';
import { abbreviate, oneLine, printable } from '../../core/strings.ts';
import { loadBylaws } from '../../features/compliance/bylaws.ts';
import { whatIsDecided } from '../../features/context/brief.ts';
import { memoriesFor } from '../../features/context/memories.ts';
import { decisionsFor } from '../../features/context/relevance.ts';
import { rulesForPath } from '../../features/rules/selection.ts';
import type { Session } from '../session/session.ts';

const LONGEST_BRIEFING = 1990;
const LONGEST_ENTRY = 260;
const MOST_DECISIONS = 4;

export type Section = [title: string, entries: readonly string[]];

/** Nothing if no section has an entry. The sections take turns at the room, so that a long one crowds out no other. */
export function briefing(opening: string, sections: readonly Section[], ending = ''): string | undefined {
  const filled = sections.filter(([, entries]) => entries.length > 0);
  if (filled.length === 0) return undefined;
  const counts = filled.map(() => 0);
  const write = (): string => {
    const parts = filled.flatMap(([title, entries], index) => {
      const shown = entries.slice(0, counts[index]).map((entry) => `- ${abbreviate(oneLine(entry), LONGEST_ENTRY)}`);
      return [
        `${title}:`,
        ...shown,
        ...(shown.length < entries.length ? [`- and ${entries.length - shown.length} more`] : []),
      ];
    });
    return printable([opening, ...parts, ending].join('\n').trim());
  };
  const grows = (index: number): boolean => {
    const count = counts[index] ?? 0;
    counts[index] = count + 1;
    if (count < (filled[index]?.[1].length ?? 0) && write().length <= LONGEST_BRIEFING) return true;
    counts[index] = count;
    return false;
  };
  for (let open = [...filled.keys()]; open.length > 0; ) open = open.filter(grows);
  return write();
}

/** The decisions and lessons for those files of a scope that the agent has not touched before. */
export async function firstTouch(scope: Scope, session: Session): Promise<string | undefined> {
  const paths = scope.files.filter((path) => session.isFirst('told', path));
  if (paths.length === 0) return undefined;
  const { workspace } = scope;
  const { adrs, rules } = await loadBylaws(workspace, {});
  const [decided, lessons] = [new Map<string, string>(), new Set<string>()];
  for (const path of paths) {
    const bearing = await decisionsFor(path, adrs, rulesForPath(rules, path), { ...scope, files: [path] });
    const decisions = bearing.flatMap(({ adr }) => (adr.standing === 'binding' ? adr : [])).slice(0, MOST_DECISIONS);
    for (const adr of decisions.filter((each) => !decided.has(each.path))) {
      const text = session.isFirst('told', `decision ${adr.path}`) ? whatIsDecided(adr) : '';
      decided.set(adr.path, `${adr.title} (${adr.path})${text && `: ${text}`}`);
    }
    for (const { entity, observation, stale } of await memoriesFor(workspace, { path, decisions }, {}))
      if (!stale) lessons.add(`${entity}: ${observation}`);
  }
  return briefing(`Bylaw: this bears on ${abbreviate(paths.join(', '), 200)}.`, [
    ['Decisions', [...decided.values()]],
    ['Lessons', [...lessons]],
  ]);
}
