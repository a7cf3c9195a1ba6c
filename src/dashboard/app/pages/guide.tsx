import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { SearchIndex } from '../../../core/search/index.ts';
import { groupBy } from '../../../core/strings.ts';
import { topicFields } from '../../../features/practices/fields.ts';
import { Code } from '../parts/code.tsx';
import { Choice, NoMatch, Search } from '../parts/filters.tsx';
import { Header, Loaded } from '../parts/layout.tsx';
import { Link, Markdown } from '../parts/markdown.tsx';
import { href, type Params } from '../route.ts';
import type { Practice } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { label } from '../words.ts';

function Article({ topic, topics }: { topic: Practice; topics: readonly Practice[] }): VNode {
  const related = topics.filter(({ uri }) => topic.related.includes(uri));
  return (
    <article class="card document practice">
      <h2>{topic.title}</h2>
      <small class="path">{topic.file ?? topic.id}</small>
      <Markdown text={topic.description} />
      {topic.examples.map(({ name, code }) => (
        <section key={name} data-tone={/^(bad|good)/i.exec(name)?.[0].toLowerCase()}>
          <h3>
            <i class="dot" /> {label(name)}
          </h3>
          <Code text={code} language={topic.language} />
        </section>
      ))}
      {topic.tradeOffs && <h3>Trade-offs</h3>}
      <Markdown text={topic.tradeOffs} />
      {related.length + topic.links.length > 0 && <h3>See also</h3>}
      <ul class="links">
        {related.map(({ uri, title }) => (
          <li key={uri}>
            <a href={href('guide', { topic: uri })}>{title}</a>
          </li>
        ))}
        {topic.links.map((address) => (
          <li key={address}>
            <Link to={address}>{address}</Link>
          </li>
        ))}
      </ul>
    </article>
  );
}

function Browser({ topics, params }: { topics: readonly Practice[]; params: Params }): VNode {
  const words = params.q?.trim();
  const index = useMemo(() => new SearchIndex(topics, (topic) => topicFields(topic.id, topic)), [topics]);
  const found = (words ? index.search(words, { prefix: true }) : topics).filter(
    ({ category }) => !params.category || category === params.category,
  );
  const chosen = found.find(({ uri }) => uri === params.topic) ?? found[0];
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }), [chosen]);
  return (
    <>
      <div class="toolbar">
        <Search params={params} what="the guide" />
        <Choice params={params} name="category" values={topics.map(({ category }) => category)} />
      </div>
      {params.topic && !topics.some(({ uri }) => uri === params.topic) && (
        <p class="notice">This project's guide has no {params.topic}.</p>
      )}
      {chosen ? (
        <div class="guide">
          <nav ref={list} class="card" aria-label="Practices">
            {[...groupBy(found, ({ category }) => (words ? 'best_matches' : category))].map(([category, own]) => (
              <section key={category}>
                <h2>{label(category)}</h2>
                {own.map(({ uri, title }) => (
                  <a
                    key={uri}
                    href={href('guide', { ...params, topic: uri })}
                    aria-current={uri === chosen.uri || undefined}
                  >
                    {title}
                  </a>
                ))}
              </section>
            ))}
          </nav>
          <Article topic={chosen} topics={topics} />
        </div>
      ) : (
        <NoMatch page="guide" />
      )}
    </>
  );
}

export function Guide({ params }: { params: Params }): VNode {
  return (
    <>
      <Header title="Guide">The practices that reviews cite, with the team's own.</Header>
      <Loaded answer={useFeed('guide')}>{({ topics }) => <Browser topics={topics} params={params} />}</Loaded>
    </>
  );
}
