import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { compareText, groupBy } from '../../../core/strings.ts';
import { Choice, NoMatch, Paged, Search } from '../parts/filters.tsx';
import { Badge, Card, Empty, Header, Loaded } from '../parts/layout.tsx';
import { Message } from '../parts/markdown.tsx';
import { decisionHref, href, type Params, ruleHref } from '../route.ts';
import type { Shapes } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { count, label, matcher } from '../words.ts';

type Graph = Shapes['knowledge'];
type Entity = Graph['entities'][number];

interface Memo extends Entity {
  ties: { relation: string; other: Pick<Entity, 'id' | 'name'> & Partial<Entity>; isIncoming: boolean }[];
}

/** A card in a list shows this many observations and relations, and one that is alone shows all. */
const MOST_LINES = 6;

/** What people and agents stored, newest first, each with its relations to anything in the graph. */
function memosOf({ entities, relations }: Graph): Memo[] {
  const byId = new Map(entities.map((entity) => [entity.id, entity]));
  // A relation may name something that is not stored.
  const named = (id: string): Memo['ties'][number]['other'] => byId.get(id) ?? { id, name: id.replace(/^\w+:/, '') };
  const ends = groupBy(
    relations.flatMap(({ from, to, relationType: relation }) => [
      { own: from, relation, other: named(to), isIncoming: false },
      { own: to, relation, other: named(from), isIncoming: true },
    ]),
    ({ own }) => own,
  );
  return entities
    .filter(({ kind }) => kind === 'memory')
    .map((entity) => ({
      ...entity,
      // A mere mention comes after what someone stated.
      ties: (ends.get(entity.id) ?? []).toSorted(
        (a, b) => Number(a.relation === 'relates_to') - Number(b.relation === 'relates_to'),
      ),
    }))
    .sort((a, b) => compareText(b.created ?? '', a.created ?? ''));
}

function EntityLink({ entity: { id, kind, name } }: { entity: Memo['ties'][number]['other'] }): VNode {
  if (kind === 'rule') return <a href={ruleHref(name)}>{name}</a>;
  if (kind === 'adr')
    return (
      <a href={decisionHref(id.slice('adr:'.length))}>
        <Message text={name} />
      </a>
    );
  return kind === 'memory' ? <a href={href('memory', { id: name })}>{name}</a> : <span>{name}</span>;
}

/** Relations of one kind and direction, as a sentence. */
function Ties({ ties }: Pick<Memo, 'ties'>): VNode {
  const { relation = '', isIncoming } = ties[0] ?? {};
  const others = ties.map(({ other }, index) => [index > 0 && ', ', <EntityLink key={other.id} entity={other} />]);
  return (
    <small>{isIncoming ? [others, ` ${label(relation).toLowerCase()} this`] : [`${label(relation)} `, others]}</small>
  );
}

function MemoCard({ memo, most, search = '' }: { memo: Memo; most: number; search?: string }): VNode {
  const { name, type, ties, created } = memo;
  const words = search.match(/\S+/g)?.map(matcher) ?? [];
  const hits = (text: string): number => words.filter((matches) => matches(text)).length;
  const observations = memo.observations.toSorted((a, b) => hits(b) - hits(a));
  const hidden = Math.max(observations.length - most, 0) + Math.max(ties.length - most, 0);
  return (
    <Card title={name} aside={<Badge tone="plain">{type}</Badge>}>
      <div class="padded">
        <ul class="observations">
          {observations.slice(0, most).map((text) => (
            <li key={text} data-found={hits(text) > 0}>
              <Message text={text} />
            </li>
          ))}
        </ul>
        <div>
          {[
            ...groupBy(ties.slice(0, most), ({ relation, isIncoming }) =>
              isIncoming ? `<${relation}` : `>${relation}`,
            ),
          ].map(([key, own]) => (
            <Ties key={key} ties={own} />
          ))}
          {created && <small>Stored {created.slice(0, 10)}</small>}
        </div>
        {hidden > 0 && <a href={href('memory', { id: name })}>Show {count(hidden)} more</a>}
      </div>
    </Card>
  );
}

function Memos({ graph, params }: { graph: Graph; params: Params }): VNode {
  const memos = useMemo(() => memosOf(graph), [graph]);
  if (memos.length === 0)
    return (
      <Empty title="Nothing is remembered yet" command="bylaw memory import FILE">
        Ask your agent to remember a lesson or a fact about the project, and it appears here. To bring in what another
        memory server holds:
      </Empty>
    );
  const chosen = memos.find(({ name }) => name === params.id);
  if (chosen)
    return (
      <>
        <a class="back" href={href('memory')}>
          ← All memories
        </a>
        <MemoCard memo={chosen} most={Infinity} />
      </>
    );
  const matches = matcher(params.q);
  const found = memos.filter(({ name, type, observations }) => matches(name, type, observations.join('\n')));
  const shown = found.filter(({ type }) => !params.type || type === params.type);
  return (
    <>
      <div class="toolbar">
        <Search params={params} what="memory" />
        <Choice params={params} name="type" values={found.map(({ type }) => type)} />
      </div>
      {params.id && <p class="notice">Nothing is remembered as "{params.id}".</p>}
      {shown.length === 0 && <NoMatch page="memory" />}
      <Paged params={params} items={shown}>
        {(page) => (
          <div class="memos">
            {page.map((memo) => (
              <MemoCard key={memo.id} memo={memo} most={MOST_LINES} search={params.q} />
            ))}
          </div>
        )}
      </Paged>
    </>
  );
}

export function Memory({ params }: { params: Params }): VNode {
  return (
    <>
      <Header title="Memory">What the team and its agents have learned about the project.</Header>
      <Loaded answer={useFeed('knowledge')}>{(graph) => <Memos graph={graph} params={params} />}</Loaded>
    </>
  );
}
