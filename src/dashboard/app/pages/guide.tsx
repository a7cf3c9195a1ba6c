import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { SearchIndex } from '../../../core/search/index.ts';
import { groupBy } from '../../../core/strings.ts';
import { isSlip, nearest } from '../../../core/suggest.ts';
import { topicFields } from '../../../features/practices/fields.ts';
import { Code } from '../parts/code.tsx';
import { Choice, NoMatch, Search } from '../parts/filters.tsx';
import { Header, Loaded } from '../parts/layout.tsx';
import { Link, Markdown } from '../parts/markdown.tsx';
import { useLinks } from '../parts/statement.tsx';
import { href, linkedPath, type Params, returnTo } from '../route.ts';
import type { Practice } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { label } from '../words.ts';

interface ArticleProps {
  topic: Practice;
  topics: readonly Practice[];
  at?: string;
}

/** A practice that the team wrote as a page, in its own order. */
function Page({ topic: { file = '', page = '' }, topics, at }: ArticleProps): VNode {
  const elsewhere = useLinks(file);
  const resolve = (target: string): string | undefined => {
    const other = topics.find((each) => each.file === linkedPath(file, target));
    return other ? href('guide', { topic: other.uri, at: /#(.*)/.exec(target)?.[1] }) : elsewhere(target);
  };
  return <Markdown text={page} resolve={resolve} at={at} isTitled />;
}

function Article({ topic, topics, at }: ArticleProps): VNode {
  const related = topics.filter(({ uri }) => topic.related.includes(uri));
  return (
    <article class="card document practice">
      <h2>{topic.title}</h2>
      <small class="path">{topic.file ?? topic.id}</small>
      {topic.page ? <Page topic={topic} topics={topics} at={at} /> : <Markdown text={topic.description} />}
      {(topic.page ? [] : topic.examples).map(({ name, code }) => (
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

/** Where the words find nothing, each one that is a slip for a word of some title is read as that. */
function search(index: SearchIndex<Practice>, topics: readonly Practice[], words: string): Practice[] {
  const found = index.search(words, { prefix: true });
  if (found.length > 0) return found;
  const known = new Set(topics.flatMap(({ id, title }) => `${id} ${title}`.toLowerCase().match(/\p{L}+/gu) ?? []));
  const mend = (word: string): string =>
    nearest(
      word,
      [...known].filter((each) => isSlip(word, each)),
      1,
    )[0] ?? word;
  return index.search(words.replace(/\p{L}+/gu, mend));
}

function Browser({ topics, params }: { topics: readonly Practice[]; params: Params }): VNode {
  const words = params.q?.trim();
  const index = useMemo(() => new SearchIndex(topics, (topic) => topicFields(topic.id, topic)), [topics]);
  const matching = words ? search(index, topics, words) : topics;
  const found = matching.filter(({ category }) => !params.category || category === params.category);
  const isElsewhere = Boolean(params.topic) && !topics.some(({ uri }) => uri === params.topic);
  const builtIn = useFeed('replaced', isElsewhere);
  const replaced = builtIn?.value?.topics ?? [];
  const all = [...topics, ...replaced];
  const asked = all.find(({ uri }) => uri === params.topic);
  const chosen = (params.category && asked?.category !== params.category ? undefined : asked) ?? found[0];
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
    if (returnTo === undefined && !params.at) scrollTo(0, 0);
  }, [chosen?.uri, words, params.at]);
  return (
    <>
      <div class="toolbar">
        <Search params={params} what="the guide" clears={{ topic: undefined, at: undefined }} />
        <Choice params={params} name="category" values={matching.map(({ category }) => category)} />
      </div>
      {chosen && replaced.includes(chosen) && (
        <p class="notice">The project's own guide replaces this built-in practice, which reviews still cite.</p>
      )}
      {isElsewhere && builtIn && !asked && <p class="notice">This project's guide has no {params.topic}.</p>}
      {chosen ? (
        <div class="guide">
          <nav ref={list} class="card" aria-label="Practices">
            {[...groupBy(found, ({ category }) => (words ? 'best_matches' : category))].map(([category, own]) => (
              <section key={category}>
                <h2>{label(category)}</h2>
                {own.map(({ uri, title }) => (
                  <a
                    key={uri}
                    href={href('guide', { ...params, topic: uri, at: undefined })}
                    aria-current={uri === chosen.uri || undefined}
                  >
                    {title}
                  </a>
                ))}
              </section>
            ))}
          </nav>
          <Article topic={chosen} topics={all} at={params.at} />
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
