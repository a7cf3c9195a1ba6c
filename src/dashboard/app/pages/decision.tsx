import type { VNode } from 'preact';
import { plural } from '../../../core/strings.ts';
import { Code } from '../parts/code.tsx';
import { Paged } from '../parts/filters.tsx';
import { DecisionLink, FindingList } from '../parts/finding.tsx';
import { Badge, Card, Header, Loaded } from '../parts/layout.tsx';
import { InlineMarkdown, Markdown, Message } from '../parts/markdown.tsx';
import { decisionHref, href, type Params } from '../route.ts';
import type { Decision } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { stateOf } from './tasks.tsx';

interface Props {
  adr: Decision;
  all: readonly Decision[];
}

/** The records that replaced this one, itself, and those that it replaced, the latest first. */
function lineage({ adr, all }: Props): Decision[] {
  const byId = new Map(all.map((other) => [other.id, other]));
  const reach = (direction: 'supersedes' | 'supersededBy'): Decision[] => {
    const found = new Set([adr]);
    for (const each of found) for (const id of each[direction]) found.add(byId.get(id) ?? adr);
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
              {other.title}
              <small>{other.date}</small>
            </span>
            <Badge tone={other.status} />
          </a>
        ))}
      </div>
    </Card>
  );
}

function Connections({ adr, all }: Props): VNode {
  const rules = useFeed('rules')?.value?.rules.filter((rule) => rule.adr?.id === adr.id) ?? [];
  const tasks = useFeed('tasks')?.value?.todos.filter((todo) => todo.decisions.some(({ id }) => id === adr.id)) ?? [];
  const line = lineage({ adr, all });
  const cites = (from: Decision, to: Decision): boolean => from.links.some(({ id }) => id === to.id);
  const related = all.filter((other) => (cites(adr, other) || cites(other, adr)) && !line.includes(other));
  return (
    <div class="stack">
      {line.length > 1 && <Records title="Supersession" records={line} current={adr} />}
      <Card title="Rules">
        <div class="rows">
          {rules.length === 0 && (
            <p class="row muted">
              <Message text="This record holds no rule. `bylaw adr suggest` proposes some from its text." />
            </p>
          )}
          {rules.map(({ id, description, state }) => (
            <a key={id} class="row" href={href('rules', { q: id })}>
              <span>
                {id}
                <small>
                  <Message text={description} />
                </small>
              </span>
              <Badge tone={state} />
            </a>
          ))}
        </div>
      </Card>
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

/** The project path that a link in the file at `from` means. */
function linkedPath(from: string, target: string): string {
  const path = target.startsWith('/') ? [] : from.split('/').slice(0, -1);
  for (const step of target.replace(/[#?].*/, '').split('/')) {
    if (step === '..') path.pop();
    else if (step && step !== '.') path.push(step);
  }
  return path.join('/');
}

function Text({ adr, all, text }: Props & { text: string }): VNode {
  const resolve = (target: string): string | undefined => {
    const wanted = linkedPath(adr.path, target);
    const other = all.find(({ path }) => path === wanted);
    return other && decisionHref(other.id);
  };
  if (/\.(adoc|asciidoc|asc|rst)$/i.test(adr.path)) return <Code text={text} />;
  return <Markdown text={text} resolve={resolve} isRecord />;
}

export function DecisionPage({ adr, all, params }: Props & { params: Params }): VNode {
  const texts = useFeed('texts');
  const breaches = useFeed('breaches')?.value?.violations.filter(({ decision }) => decision === adr.uri) ?? [];
  const reason = useFeed('status')?.value?.decisions.violated.find(({ id }) => id === adr.id)?.reason;
  return (
    <>
      <a class="back" href={href('decisions')}>
        ← Decisions
      </a>
      <Header title={adr.title}>
        <Badge tone={adr.status} /> {adr.date && `${adr.date} · `}
        <span class="path">{adr.path}</span>
      </Header>
      {adr.supersededBy.map((id) => (
        <p key={id} class="notice">
          Superseded by <DecisionLink id={id} known={all.find((other) => other.id === id)} />.
        </p>
      ))}
      {reason && (
        <p class="notice" data-tone="violated">
          <b>The code breaks this decision.</b> <Message text={reason} /> {breaches.length > 0 && 'See below the text.'}
        </p>
      )}
      <div class="columns">
        <div class="stack">
          <article class="card document">
            <Loaded answer={texts}>
              {({ adrs }) => <Text adr={adr} all={all} text={adrs.find(({ id }) => id === adr.id)?.content ?? ''} />}
            </Loaded>
          </article>
          {breaches.length > 0 && (
            <Card title="Where the code breaks it" aside={plural(breaches.length, 'place')}>
              <Paged params={params} items={breaches}>
                {(page) => <FindingList findings={page} />}
              </Paged>
            </Card>
          )}
        </div>
        <Connections adr={adr} all={all} />
      </div>
    </>
  );
}
