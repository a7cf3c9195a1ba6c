import type { VNode } from 'preact';
import { plural } from '../../../core/strings.ts';
import { type Judged, VERDICTS, type Verdict } from '../../../features/compliance/verdict.ts';
import { href } from '../route.ts';
import { useFeed } from '../store.ts';
import { count, label, placeOf } from '../words.ts';
import { Shares } from './layout.tsx';
import { Message } from './markdown.tsx';

type Reasoned = Omit<Judged, 'evidence'>;

export function VerdictBadge({ of: judged }: { of?: Reasoned }): VNode | null {
  if (!judged) return null;
  return (
    <span class="badge verdict" data-tone={judged.verdict} title={judged.reason}>
      {label(judged.verdict)}
    </span>
  );
}

export function VerdictShares({ of: all }: { of: readonly Reasoned[] }): VNode {
  const size = (wanted: Verdict): number => all.filter(({ verdict }) => verdict === wanted).length;
  return <Shares parts={Object.fromEntries(VERDICTS.map((verdict) => [verdict, size(verdict)]))} />;
}

/** A verdict with its reason, and the places that show it. */
export function Ruling({ of: judged, hasList }: { of: Judged; hasList?: boolean }): VNode {
  return (
    <div class="notice ruling" data-tone={judged.verdict}>
      <VerdictBadge of={judged} /> <Message text={judged.reason} />
      {!hasList &&
        judged.evidence.map((proof) => (
          <p key={placeOf(proof) + proof.message}>
            <span class="path">{placeOf(proof)}</span> <Message text={proof.message} />
          </p>
        ))}
    </div>
  );
}

const SILENT: Verdict[] = ['invalid', 'stale', 'unchecked', 'off'];

/** For a page that shows violations: the rules in force whose silence there means nothing. */
export function SilentRules(): VNode | null {
  const rules = useFeed('verdicts')?.value?.rules ?? [];
  const silent = rules.filter(({ state, verdict }) => state !== 'off' && SILENT.includes(verdict));
  if (silent.length === 0) return null;
  const links = SILENT.flatMap((verdict) => {
    const size = silent.filter((rule) => rule.verdict === verdict).length;
    return size > 0 ? <a key={verdict} href={href('rules', { verdict })}>{`${count(size)} ${verdict}`}</a> : [];
  });
  return (
    <p class="notice silent">
      {plural(silent.length, 'rule is', 'rules are')} not enforced, so violations may be missing here:{' '}
      {links.map((link, index) => [index > 0 && ', ', link])}.
    </p>
  );
}
