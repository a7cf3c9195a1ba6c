import type { VNode } from 'preact';
import { abbreviate } from '../../../core/strings.ts';
import { href, linkedPath, type Params, ruleHref } from '../route.ts';
import type { Statement } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { Code } from './code.tsx';
import { Markdown, Message } from './markdown.tsx';
import { VerdictBadge } from './verdict.tsx';

/** The statement in its own document. */
export function statementHref({ id, path, decision }: Statement): string {
  return decision ? href('decisions', { id: decision, at: id }) : href('standards', { file: path, at: id });
}

/** The rules of a statement with what they found, and what it names that is gone. */
function Enforcement({ statement: { rules, reason, gone } }: { statement: Statement }): VNode {
  return (
    <>
      {rules.map((id, index) => [
        <a key={id} href={ruleHref(id)}>
          {id}
        </a>,
        index < rules.length - 1 ? ', ' : ' · ',
      ])}
      {rules.length > 0 && <Message text={reason} />}
      {gone && <span class="alarm"> The project has no {gone.join(', ')}.</span>}
    </>
  );
}

export function StatementRows({ statements }: { statements: readonly Statement[] }): VNode {
  return (
    <ul class="card rows">
      {statements.map((statement) => (
        <li key={statement.id + statement.line} class="row">
          <span>
            <p>
              <Message text={statement.leadIn ? `${statement.leadIn} … ${statement.text}` : statement.text} />
            </p>
            <small>
              <a class="path" href={statementHref(statement)}>{`${statement.path}:${statement.line}`}</a>
              {statement.rules.length > 0 && ' · '}
              <Enforcement statement={statement} />
            </small>
          </span>
          <VerdictBadge of={statement} />
        </li>
      ))}
    </ul>
  );
}

/** Where a paragraph makes several statements, each mark says which it is about. */
function Marks({ statements }: { statements: readonly Statement[] }): VNode {
  return (
    <>
      {statements.map((statement) => (
        <small key={statement.id} id={`at-${statement.id}`} class="statement" data-alone={statements.length === 1}>
          <VerdictBadge of={statement} />{' '}
          {statements.length > 1 && [<q key="q">{abbreviate(statement.text.replaceAll('`', ''), 48)}</q>, ' ']}
          <Enforcement statement={statement} />
        </small>
      ))}
    </>
  );
}

/** For the links in the file at `from`: the pages of the records and instruction files that they name. */
export function useLinks(from: string): (target: string) => string | undefined {
  const [adrs, files] = [useFeed('decisions')?.value?.adrs, useFeed('instructions')?.value?.files];
  return (target) => {
    const [wanted, at] = [linkedPath(from, target), /#(.*)/.exec(target)?.[1]];
    const adr = adrs?.find(({ path }) => path === wanted);
    if (adr) return href('decisions', { id: adr.id, at });
    return files?.some(({ path }) => path === wanted) ? href('standards', { file: wanted, at }) : undefined;
  };
}

interface DocumentProps {
  path: string;
  text: string;
  params: Params;
  isTitled?: boolean;
}

/** A record or an instruction file as its authors wrote it, with the verdict on each statement. */
export function MarkedDocument({ path, text, params, isTitled }: DocumentProps): VNode {
  const answer = useFeed('verdicts');
  const statements = (answer?.value?.statements ?? []).flatMap((statement) =>
    [statement, ...(statement.copies ?? [])]
      .filter((place) => place.path === path)
      .map(({ line }) => ({ ...statement, path, line })),
  );
  const resolve = useLinks(path);
  if (/\.(adoc|asciidoc|asc|rst)$/i.test(path))
    return (
      <div class="stack">
        <Code text={text} start={1} />
        <StatementRows statements={statements} />
      </div>
    );
  const annotate = (first: number, end: number): VNode => (
    <Marks statements={statements.filter(({ line }) => line >= first && line < end)} />
  );
  // The marks move the text, so an anchor waits for them.
  return <Markdown text={text} resolve={resolve} annotate={annotate} isTitled={isTitled} at={answer && params.at} />;
}
