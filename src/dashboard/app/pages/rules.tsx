import type { VNode } from 'preact';
import { abbreviate } from '../../../core/strings.ts';
import { byVerdict, VERDICTS } from '../../../features/compliance/verdict.ts';
import { Chips, NoMatch, Paged, Search } from '../parts/filters.tsx';
import { Badge, Empty, Header, Loaded } from '../parts/layout.tsx';
import { Message } from '../parts/markdown.tsx';
import { VerdictBadge } from '../parts/verdict.tsx';
import { href, type Params, ruleHref } from '../route.ts';
import type { Rule } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { matcher, placeOf } from '../words.ts';
import { RuleDetails } from './rule.tsx';

const LONGEST_GIST = 200;

/** The team's own sentence says most at a glance, and the demand shows whether it was read rightly. */
function Gist({ rule: { definition, description, evidence } }: { rule: Rule }): VNode {
  const quote = definition?.source?.quote;
  const demand = <Message text={abbreviate(description ?? evidence[0]?.message ?? '', LONGEST_GIST)} />;
  if (!quote) return <p>{demand}</p>;
  return (
    <>
      <p>
        <Message text={abbreviate(quote, LONGEST_GIST)} />
      </p>
      <small>{demand}</small>
    </>
  );
}

export function RuleRows({ rules, isInRecord }: { rules: readonly Rule[]; isInRecord?: boolean }): VNode {
  return (
    <div class="rows">
      {rules.map((rule) => (
        <a key={placeOf(rule) + rule.id} class="row" href={ruleHref(rule.id)}>
          <span>
            <b>{rule.id}</b>
            <Gist rule={rule} />
            <small>
              <Message text={isInRecord ? rule.reason : `${rule.reason} · ${rule.adr?.title ?? placeOf(rule)}`} />
            </small>
          </span>
          {rule.state === 'proposed' && <Badge tone="proposed" />}
          <VerdictBadge of={rule} />
        </a>
      ))}
    </div>
  );
}

function RuleList({ rules, params }: { rules: readonly Rule[]; params: Params }): VNode {
  const matches = matcher(params.q);
  const found = rules.filter(({ id, description, definition, adr, file }) =>
    matches(id, description, definition?.message, definition?.source?.quote, adr?.title, file),
  );
  const shown = found.filter(({ verdict }) => !params.verdict || verdict === params.verdict).sort(byVerdict);
  return (
    <>
      <div class="toolbar">
        <Search params={params} what="rules" />
        <Chips params={params} name="verdict" order={VERDICTS} values={found.map(({ verdict }) => verdict)} />
      </div>
      {shown.length === 0 ? (
        <NoMatch page="rules" />
      ) : (
        <Paged params={params} items={shown}>
          {(page) => (
            <div class="card">
              <RuleRows rules={page} />
            </div>
          )}
        </Paged>
      )}
    </>
  );
}

export function Rules({ params }: { params: Params }): VNode {
  const answer = useFeed('verdicts');
  // A successor may restate a rule under its old id.
  const chosen = answer?.value?.rules.filter(({ id }) => id === params.id).sort(byVerdict) ?? [];
  if (params.id && chosen.length > 0)
    return (
      <>
        <a class="back" href={href('rules')}>
          ← Rules
        </a>
        <Header title={params.id} />
        <Loaded answer={answer}>
          {() => chosen.map((rule) => <RuleDetails key={placeOf(rule)} rule={rule} params={params} />)}
        </Loaded>
      </>
    );
  return (
    <>
      <Header title="Rules">The checks that hold the code to the team's standards and decisions.</Header>
      <Loaded answer={answer}>
        {({ rules }) => (
          <>
            {params.id && <p class="notice">There is no rule "{params.id}". It may have been renamed.</p>}
            {rules.length > 0 ? (
              <RuleList rules={rules} params={params} />
            ) : (
              <Empty title="No rules yet" command="bylaw init">
                A rule, such as "the domain never imports the web layer", is a few lines of YAML. To get some from your
                instruction files, your decisions and your code:
              </Empty>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
