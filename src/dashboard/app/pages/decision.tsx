import type { VNode } from 'preact';
import { stateOf, statusOf } from '../lists.ts';
import { Breaches, DecisionLink } from '../parts/finding.tsx';
import { Badge, Card, Header, Loaded } from '../parts/layout.tsx';
import { InlineMarkdown, Message } from '../parts/markdown.tsx';
import { MarkedDocument } from '../parts/statement.tsx';
import { Ruling } from '../parts/verdict.tsx';
import { decisionHref, href, type Params } from '../route.ts';
import type { Decision } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { RuleRows } from './rules.tsx';

interface Props {
  adr: Decision;
  all: readonly Decision[];
}

/** The records that replaced this one, itself, and those that it replaced, the latest first. */
function lineage({ adr, all }: Props): Decision[] {
  const byId = new Map(all.map((other) => [other.id, other]));
  const reach = (direction: 'supersedes' | 'supersededBy'): Decision[] => {
    const found = new Set([adr]);
    // What a proposed or rejected record says it supersedes still stands.
    for (const each of found)
      for (const other of each[direction].flatMap((id) => byId.get(id) ?? []))
        if (direction === 'supersededBy' || other.supersededBy.includes(each.id)) found.add(other);
    return [...found];
  };
  return [...new Set([...reach('supersededBy').reverse(), ...reach('supersedes')])];
}

function Records({ title, records, current }: { title: string; records: Decision[]; current?: Decision }): VNode {
  return (
    <Card title={title}>
      <div class="rows">
        {records.map((other) => (
          <a key={other.id} class="row" href={decisionHref(other.id)} aria-current={other === current || undefined}>
            <span>
              <Message text={other.title} />
              <small>{other.date}</small>
            </span>
            <Badge tone={statusOf(other)} />
          </a>
        ))}
      </div>
    </Card>
  );
}

function Connections({ adr, all }: Props): VNode {
  const rules = useFeed('verdicts')?.value?.rules.filter(({ file }) => file === adr.path);
  const tasks = useFeed('tasks')?.value?.todos.filter((todo) => todo.decisions.some(({ id }) => id === adr.id)) ?? [];
  const line = lineage({ adr, all });
  const cites = (from: Decision, to: Decision): boolean =>
    from.supersedes.includes(to.id) || from.links.some(({ id }) => id === to.id);
  const related = all.filter((other) => (cites(adr, other) || cites(other, adr)) && !line.includes(other));
  return (
    <div class="stack">
      {line.length > 1 && <Records title="Supersession" records={line} current={adr} />}
      {rules && (
        <Card title="Rules">
          {rules.length > 0 ? (
            <RuleRows rules={rules} isInRecord />
          ) : (
            <p class="row muted">
              <Message text="This record holds no rule. `bylaw rules suggest` proposes some from its text." />
            </p>
          )}
        </Card>
      )}
      {related.length > 0 && <Records title="Related" records={related} />}
      {tasks.length > 0 && (
        <Card title="Tasks">
          <div class="rows">
            {tasks.map((todo) => (
              <div key={todo.line} class="row">
                <span>
                  <InlineMarkdown text={todo.title} />
                </span>
                <Badge tone={stateOf(todo)} />
              </div>
            ))}
          </div>
        </Card>
      )}
    </div>
  );
}

/** What a record's status means for its rules, where the word alone does not say. */
function statusNote({ status, statusText, standing }: Decision): string | undefined {
  if (status !== 'unknown' || standing === 'retired') return undefined;
  const what = statusText ? `Its status, "${statusText}", is none that Bylaw knows` : 'It states no status';
  return `${what}, so it counts as ${standing === 'binding' ? 'in force' : 'proposed'}.`;
}

export function DecisionPage({ adr, all, params }: Props & { params: Params }): VNode {
  const texts = useFeed('texts');
  const breaches = useFeed('breaches')?.value?.violations.filter(({ decision }) => decision === adr.uri) ?? [];
  const judged = useFeed('verdicts')?.value?.decisions.find(({ id }) => id === adr.id);
  return (
    <>
      <a class="back" href={href('decisions')}>
        ← Decisions
      </a>
      <Header title={adr.title}>
        <Badge tone={statusOf(adr)} /> {adr.date && `${adr.date} · `}
        <span class="path">{adr.path}</span>
      </Header>
      {adr.supersededBy.map((id) => (
        <p key={id} class="notice">
          Superseded by <DecisionLink id={id} known={all.find((other) => other.id === id)} />.
        </p>
      ))}
      {statusNote(adr) && <p class="notice">{statusNote(adr)}</p>}
      {judged && <Ruling of={judged} hasList={breaches.length > 0} />}
      <div class="columns">
        <div class="stack">
          <article class="card document">
            <Loaded answer={texts}>
              {({ adrs }) => (
                <MarkedDocument
                  path={adr.path}
                  params={params}
                  isTitled
                  text={adrs.find(({ id }) => id === adr.id)?.content ?? ''}
                />
              )}
            </Loaded>
          </article>
          <Breaches findings={breaches} params={params} />
        </div>
        <Connections adr={adr} all={all} />
      </div>
    </>
  );
}
