import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { compareText, groupBy, plural } from '../../../core/strings.ts';
import { STATUSES } from '../../../features/decisions/adr.ts';
import { Chips, NoMatch, Paged, Search } from '../parts/filters.tsx';
import { DecisionLink } from '../parts/finding.tsx';
import { Badge, Empty, Header, Loaded, Notes } from '../parts/layout.tsx';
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
  isViolated: boolean;
}

function Entry({ adr, byId, isViolated }: EntryProps): VNode {
  const links = [
    ...adr.supersededBy.map((id) => ({ id, relation: 'Superseded by' })),
    ...adr.supersedes.map((id) => ({ id, relation: 'Supersedes' })),
  ];
  return (
    <li data-standing={adr.standing}>
      <time dateTime={adr.date ?? undefined}>{dayOf(adr.date)}</time>
      <i class="dot" data-tone={adr.status} />
      <div>
        <a class="title" href={decisionHref(adr.id)}>
          {adr.number !== null && <span class="muted">{adr.number}. </span>}
          {adr.title}
        </a>
        {links.map(({ id, relation }) => (
          <small key={relation + id}>
            {relation} <DecisionLink id={id} known={byId.get(id)} />
          </small>
        ))}
      </div>
      <span class="marks">
        {adr.rules.length > 0 && <small>{plural(adr.rules.length, 'rule')}</small>}
        {isViolated && <Badge tone="violated" />}
        <Badge tone={adr.status} />
      </span>
    </li>
  );
}

function Timeline({ adrs, params }: { adrs: readonly Decision[]; params: Params }): VNode {
  const texts = useFeed('texts', Boolean(params.q))?.value?.adrs;
  const violated = new Set(useFeed('status')?.value?.decisions.violated.map(({ id }) => id));
  const textOf = useMemo(() => new Map(texts?.map(({ id, content }) => [id, content])), [texts]);
  const byId = useMemo(() => new Map(newestFirst(adrs).map((adr) => [adr.id, adr])), [adrs]);
  const matches = matcher(params.q);
  const found = [...byId.values()].filter(({ id, title, path }) => matches(title, path, textOf.get(id)));
  const shown = found.filter(({ status }) => !params.status || status === params.status);
  return (
    <>
      <div class="toolbar">
        <Search params={params} what="titles and text" />
        <Chips params={params} name="status" order={STATUSES} values={found.map(({ status }) => status)} />
      </div>
      {shown.length === 0 && <NoMatch page="decisions" />}
      <Paged params={params} items={shown}>
        {(page) =>
          [...groupBy(page, ({ date }) => date?.slice(0, 4) ?? 'No date')].map(([year, own]) => (
            <section key={year} class="group">
              <h2>{year}</h2>
              <ol class="card timeline">
                {own.map((adr) => (
                  <Entry key={adr.id} adr={adr} byId={byId} isViolated={violated.has(adr.id)} />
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
