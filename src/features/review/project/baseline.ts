import { posix } from 'node:path';
import { memoize, partition } from 'es-toolkit';
import type { Finding } from '../../../core/finding.ts';
import { type Scope, textOf } from '../../../core/scope.ts';
import { groupBy } from '../../../core/strings.ts';
import { Lines } from '../../../core/syntax/lines.ts';
import { STALE_RULE } from '../../rules/rule.ts';
import { fingerprint } from '../identity.ts';
import { offenceFinder } from '../offences.ts';
import { BASELINE_PATH, type BaselineEntry, formatBaseline, parseBaseline, readBaseline } from './baseline-file.ts';
import { movesSinceBaseline } from './moves.ts';

const isStale = ({ issue }: Finding): boolean => issue.startsWith(STALE_RULE);
const nameOf = ({ rule, offence, fingerprint }: BaselineEntry): string => `${rule} ${offence ?? fingerprint}`;
const keyOf = (entry: BaselineEntry): string => `${entry.file} ${nameOf(entry)}`;

/** The entries of a baseline, each of which covers one offence. */
class Entries {
  /** Whether an entry of a file that is gone was given to a file that only may be its heir. */
  hasGuessed = false;
  private readonly unused: Map<string, BaselineEntry[]>;
  private readonly homeless: Map<string, BaselineEntry[]>;
  private readonly mayInherit: (gone: string, path: string) => boolean;

  constructor(placed: BaselineEntry[], homeless: BaselineEntry[], mayInherit: Entries['mayInherit']) {
    this.unused = groupBy(placed, keyOf);
    this.homeless = groupBy(homeless, looseNameOf);
    this.mayInherit = mayInherit;
  }

  take(wanted: BaselineEntry): boolean {
    if (this.unused.get(keyOf(wanted))?.pop()) return true;
    const others = this.homeless.get(looseNameOf(wanted)) ?? [];
    const index = others.findIndex(({ file }) => this.mayInherit(file, wanted.file));
    this.hasGuessed ||= index >= 0;
    return index >= 0 && others.splice(index, 1).length > 0;
  }
}

/** When a folder moves, both ends of an import do. */
function looseNameOf(entry: BaselineEntry): string {
  return nameOf({ ...entry, offence: entry.offence && posix.basename(entry.offence) });
}

/** The entries, where those of a file that is gone follow its code, and those of an import follow its target. */
async function entriesOf({ workspace }: Scope): Promise<Entries | undefined> {
  const entries = readBaseline(workspace);
  if (entries.length === 0) return undefined;
  const exists = memoize((path: string) => workspace.exists(path));
  if (entries.every(({ file }) => exists(file))) return new Entries(entries, [], () => false);
  const { heirOf, mayInherit, renamedModule } = await movesSinceBaseline(workspace.root);
  const followed = entries.map((entry) => ({
    ...entry,
    file: exists(entry.file) ? entry.file : (heirOf(entry.file) ?? entry.file),
    offence: entry.offence && (renamedModule(entry.offence) ?? entry.offence),
  }));
  const [placed, homeless] = partition(followed, ({ file }) => exists(file));
  return new Entries(placed, homeless, mayInherit);
}

export interface Sifted {
  /** Each finding that the baseline does not wholly hold, and what to show of it. */
  fresh: Map<Finding, Finding>;
  /** An entry of a moved file was used, which a file outside this review may have the better claim to. */
  isContested: boolean;
}

export async function siftByBaseline(scope: Scope, findings: readonly Finding[]): Promise<Sifted> {
  const entries = findings.length > 0 ? await entriesOf(scope) : undefined;
  if (!entries) return { fresh: new Map(findings.map((finding) => [finding, finding])), isContested: false };
  const offencesOf = offenceFinder(scope);
  const linesOf = memoize((file: string) => new Lines(textOf(scope, file)));
  const fresh = new Map<Finding, Finding>();
  for (const finding of findings) {
    const { file = '', rule } = finding;
    if (entries.take({ file, rule, fingerprint: fingerprint(finding, linesOf(file)) })) {
      if (isStale(finding)) scope.warn?.(`The baseline hides that the rule ${rule} checks nothing. ${finding.issue}`);
      continue;
    }
    const offences = offencesOf(finding);
    const open = offences.filter(({ file, key }) => isStale(finding) || !entries.take({ file, rule, offence: key }));
    const first = open.find((offence) => offence.file === file) ?? open[0];
    if (first) fresh.set(finding, open.length < offences.length ? { ...finding, ...first.show?.() } : finding);
  }
  return { fresh, isContested: entries.hasGuessed };
}

/** The findings that the baseline does not hold. An entry covers one offence, so a copy of an old mistake is new. */
export async function withoutBaseline(scope: Scope, findings: readonly Finding[]): Promise<Finding[]> {
  return [...(await siftByBaseline(scope, findings)).fresh.values()];
}

/** Records the findings of the reviewed files. Entries of files that this review did not wholly cover are kept. */
export async function updateBaseline(
  scope: Scope,
  findings: readonly Finding[],
  skipped: ReadonlySet<string>,
): Promise<void> {
  const offencesOf = offenceFinder(scope);
  // A stale rule checks nothing, and the baseline would hide that for good.
  const fresh = findings
    .filter((finding) => !isStale(finding))
    .flatMap((finding) => offencesOf(finding).map(({ file, key }) => ({ file, rule: finding.rule, offence: key })));
  const covered = new Set(scope.files);
  const restated = groupBy(fresh, keyOf);
  const isKept = (entry: BaselineEntry): boolean =>
    (skipped.has(entry.file) || !(scope.isWholeProject || covered.has(entry.file))) &&
    !restated.get(keyOf(entry))?.pop();
  await scope.workspace.update(BASELINE_PATH, (current) =>
    formatBaseline([...(current ? parseBaseline(current).filter(isKept) : []), ...fresh]),
  );
}
