import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { compareText, groupBy } from '../../../core/strings.ts';
import { type Judged, VERDICTS } from '../../../features/compliance/verdict.ts';
import { STATUSES } from '../../../features/decisions/adr.ts';
import { statusOf } from '../lists.ts';
import { Chips, NoMatch, Paged, Search } from '../parts/filters.tsx';
import { DecisionLink } from '../parts/finding.tsx';
import { Badge, Empty, Header, Loaded, Notes } from '../parts/layout.tsx';
import { Message } from '../parts/markdown.tsx';
import { VerdictBadge } from '../parts/verdict.tsx';
import { decisionHref, type Params } from '../route.ts';
import type { Decision } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { matcher } from '../words.ts';
import { DecisionPage } from './decision.tsx';

/** Those without a date come last. */
export function newestFirst(adrs: readonly Decision[]): Decision[] {
  return adrs.toReversed().sort((a, b) => compareText(b.date ?? '', a.date ?? ''));
}

function dayOf(date: string | null): string {
  const day = new Date(date ?? '');
  return Number.isNaN(day.getTime())
    ? ''
    : day.toLocaleDateString('en-US', { month: 'short', day: 'numeric', timeZone: 'UTC' });
}

interface EntryProps {
  adr: Decision;
  byId: ReadonlyMap<string, Decision>;
  judged?: Judged;
}

function Entry({ adr, byId, judged }: EntryProps): VNode {
  const links = [
    ...adr.supersededBy.map((id) => ({ id, relation: 'Superseded by' })),
    ...adr.supersedes.flatMap((id) => {
      if (adr.status === 'rejected') return [];
      const isPending = adr.status === 'proposed' && !byId.get(id)?.supersededBy.includes(adr.id);
      return { id, relation: isPending ? 'Would supersede' : 'Supersedes' };
    }),
  ];
  return (
    <li data-standing={adr.standing}>
      <time dateTime={adr.date ?? undefined}>{dayOf(adr.date)}</time>
      <i class="dot" data-tone={judged?.verdict ?? 'plain'} />
      <div>
        <a class="title" href={decisionHref(adr.id)}>
          {adr.number !== null && <span class="muted">{adr.number}. </span>}
          <Message text={adr.title} />
        </a>
        {judged && adr.standing !== 'retired' && <small>{judged.reason}</small>}
        {links.map(({ id, relation }) => (
          <small key={relation + id}>
            {relation} <DecisionLink id={id} known={byId.get(id)} />
          </small>
        ))}
      </div>
      <span class="marks">
        <Badge tone={statusOf(adr)} />
        <VerdictBadge of={judged} />
      </span>
    </li>
  );
}

function Timeline({ adrs, params }: { adrs: readonly Decision[]; params: Params }): VNode {
  const texts = useFeed('texts', Boolean(params.q))?.value?.adrs;
  const verdicts = useFeed('verdicts')?.value;
  const judged = useMemo(() => new Map(verdicts?.decisions.map((each) => [each.id, each])), [verdicts]);
  const textOf = useMemo(() => new Map(texts?.map(({ id, content }) => [id, content])), [texts]);
  const byId = useMemo(() => new Map(newestFirst(adrs).map((adr) => [adr.id, adr])), [adrs]);
  const matches = matcher(params.q);
  const found = [...byId.values()].filter(({ id, title, path }) => matches(title, path, textOf.get(id)));
  const ofStatus = found.filter((adr) => !params.status || statusOf(adr) === params.status);
  const hasVerdict = ({ id }: Decision): boolean => !params.verdict || judged.get(id)?.verdict === params.verdict;
  const shown = ofStatus.filter(hasVerdict);
  return (
    <>
      <div class="toolbar">
        <Search params={params} what="titles and text" />
        <Chips
          params={params}
          name="status"
          all="Any status"
          order={STATUSES}
          values={found.filter(hasVerdict).map(statusOf)}
        />
        {verdicts && (
          <Chips
            params={params}
            name="verdict"
            all="Any verdict"
            order={VERDICTS}
            values={ofStatus.flatMap(({ id }) => judged.get(id)?.verdict ?? [])}
          />
        )}
      </div>
      {shown.length === 0 && (verdicts || !params.verdict) && <NoMatch page="decisions" />}
      <Paged params={params} items={shown}>
        {(page) =>
          [...groupBy(page, ({ date }) => date?.slice(0, 4) ?? 'No date')].map(([year, own]) => (
            <section key={year} class="group">
              <h2>{year}</h2>
              <ol class="card timeline">
                {own.map((adr) => (
                  <Entry key={adr.id} adr={adr} byId={byId} judged={judged.get(adr.id)} />
                ))}
              </ol>
            </section>
          ))
        }
      </Paged>
    </>
  );
}

export function Decisions({ params }: { params: Params }): VNode {
  const answer = useFeed('decisions');
  const all = answer?.value?.adrs ?? [];
  const chosen = all.find(({ id }) => id === params.id);
  if (chosen) return <DecisionPage adr={chosen} all={all} params={params} />;
  return (
    <>
      <Header title="Decisions">What the team has decided, newest first.</Header>
      <Loaded answer={answer}>
        {({ adrs, skipped }) => (
          <>
            {params.id && <p class="notice">There is no record "{params.id}". It may have been renamed.</p>}
            <Notes
              noun="unreadable file"
              notes={skipped.filter(({ failed }) => failed).map(({ path, reason }) => `${path}: ${reason}`)}
            />
            {adrs.length > 0 ? (
              <Timeline adrs={adrs} params={params} />
            ) : (
              <Empty title="No decisions yet" command='bylaw adr new "Use PostgreSQL"'>
                A decision record says what was chosen and why, and can hold rules that the code must keep. Write the
                first:
              </Empty>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
