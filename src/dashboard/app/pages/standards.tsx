import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { groupBy, plural } from '../../../core/strings.ts';
import { byVerdict, VERDICTS } from '../../../features/compliance/verdict.ts';
import { Chips, NoMatch, Paged, Search } from '../parts/filters.tsx';
import { Empty, Header, Loaded } from '../parts/layout.tsx';
import { Message } from '../parts/markdown.tsx';
import { MarkedDocument, StatementRows } from '../parts/statement.tsx';
import { SilentRules, VerdictShares } from '../parts/verdict.tsx';
import { href, type Params } from '../route.ts';
import type { Shapes, Statement } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { matcher } from '../words.ts';

interface Props {
  files: Shapes['instructions']['files'];
  statements: readonly Statement[];
  params: Params;
}

function Listed({ statements, params }: Omit<Props, 'files'>): VNode {
  if (statements.length === 0) return <NoMatch page="standards" />;
  return (
    <Paged params={params} items={statements.toSorted(byVerdict)}>
      {(page) => <StatementRows statements={page} />}
    </Paged>
  );
}

function Documents({ files, statements, params }: Props): VNode {
  const byPath = groupBy(statements, ({ path }) => path);
  const ofRecords = statements.filter(({ decision }) => decision);
  const first = files.find(({ path }) => byPath.has(path)) ?? (ofRecords.length > 0 ? undefined : files[0]);
  const chosen = params.records ? undefined : (files.find(({ path }) => path === params.file) ?? first);
  const list = useRef<HTMLElement>(null);
  // Only the list may scroll: the page may be at a statement.
  useLayoutEffect(() => {
    const [box, item] = [list.current, list.current?.querySelector('[aria-current]')];
    if (!box || !item) return;
    const [outer, inner] = [box.getBoundingClientRect(), item.getBoundingClientRect()];
    box.scrollBy(0, Math.max(0, inner.bottom - outer.bottom) + Math.min(0, inner.top - outer.top));
  }, [chosen?.path]);
  return (
    <div class="guide">
      <nav ref={list} class="card" aria-label="Instruction files">
        {files.map(({ path }) => (
          <a key={path} href={href('standards', { file: path })} aria-current={path === chosen?.path || undefined}>
            <span class="path">{path}</span>
            {byPath.has(path) ? <VerdictShares of={byPath.get(path) ?? []} /> : <small>No statement of its own</small>}
          </a>
        ))}
        {ofRecords.length > 0 && (
          <a href={href('standards', { records: '1' })} aria-current={!chosen || undefined}>
            Decision records
            <VerdictShares of={ofRecords} />
          </a>
        )}
      </nav>
      {chosen ? (
        <article class="card document practice">
          <h2>{chosen.path}</h2>
          <small>For {chosen.scope.join(', ') || 'the whole project'}</small>
          <MarkedDocument path={chosen.path} text={chosen.content} params={params} />
        </article>
      ) : (
        <Listed statements={ofRecords} params={params} />
      )}
    </div>
  );
}

function Browser({ files, statements, params }: Props): VNode {
  if (files.length + statements.length === 0)
    return (
      <Empty title="No standards yet" command="- Never use `os.path`.">
        AGENTS.md, CLAUDE.md, Cursor rules and their like appear here, with what is enforced of them. Write an AGENTS.md
        with a line such as:
      </Empty>
    );
  const matches = matcher(params.q);
  const found = statements.filter(({ text, path, rules }) => matches(text, path, ...rules));
  const shown = found.filter(({ verdict }) => !params.verdict || verdict === params.verdict);
  return (
    <>
      <div class="toolbar">
        <Search params={params} what="statements" />
        <Chips params={params} name="verdict" order={VERDICTS} values={found.map(({ verdict }) => verdict)} />
      </div>
      {params.file && !files.some(({ path }) => path === params.file) && (
        <p class="notice">There is no instruction file {params.file}.</p>
      )}
      {params.q || params.verdict ? (
        <Listed statements={shown} params={params} />
      ) : (
        <Documents files={files} statements={statements} params={params} />
      )}
    </>
  );
}

export function describeCoverage(statements: readonly Statement[]): string {
  const ruled = statements.filter(({ rules }) => rules.length > 0).length;
  return `Of ${plural(statements.length, 'statement')}, ${plural(ruled, 'has', 'have')} a rule.`;
}

export function Standards({ params }: { params: Params }): VNode {
  const [verdicts, instructions] = [useFeed('verdicts'), useFeed('instructions')];
  const statements = verdicts?.value?.statements ?? [];
  return (
    <>
      <Header title="Standards">
        What the team has written down, and whether the code keeps it.{' '}
        {statements.length > 0 && describeCoverage(statements)}{' '}
        {statements.some(({ rules }) => rules.length === 0) && <Message text="`bylaw rules suggest` looks for more." />}
      </Header>
      <SilentRules />
      <Loaded answer={verdicts}>
        {() => (
          <Loaded answer={instructions}>
            {({ files }) => <Browser files={files} statements={statements} params={params} />}
          </Loaded>
        )}
      </Loaded>
    </>
  );
}
