import type { VNode } from 'preact';
import { groupBy, plural } from '../../../core/strings.ts';
import { Chips, NoMatch, Paged, Search } from '../parts/filters.tsx';
import { DecisionLink } from '../parts/finding.tsx';
import { Badge, Empty, Header, Loaded, Notes } from '../parts/layout.tsx';
import { Message } from '../parts/markdown.tsx';
import { decisionHref, href, type Params } from '../route.ts';
import type { Rule, ShownFinding } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { count, matcher, placeOf } from '../words.ts';

function Verdict({ rule, breaches }: { rule: Rule; breaches: readonly ShownFinding[] }): VNode {
  if (breaches.length === 0) return <small>No violations</small>;
  const fresh = breaches.filter(({ baselined }) => !baselined).length;
  if (fresh > 0)
    return (
      <a class="alarm" href={href('findings', { rule: rule.id })}>
        {plural(fresh, 'violation')}
      </a>
    );
  return <a href={rule.adr ? decisionHref(rule.adr.id) : href('modules')}>{count(breaches.length)} in the baseline</a>;
}

function RuleList({ rules, params }: { rules: readonly Rule[]; params: Params }): VNode {
  const violations = useFeed('breaches')?.value?.violations;
  const byRule = groupBy(violations ?? [], ({ rule }) => rule);
  const breachesOf = ({ id, state }: Rule): ShownFinding[] => (state === 'off' ? [] : (byRule.get(id) ?? []));
  const matches = matcher(params.q);
  const found = rules.filter(({ id, description, adr, file }) => matches(id, description, adr?.title, file));
  const shown = found
    .filter(({ state }) => !params.state || state === params.state)
    .sort((a, b) => breachesOf(b).length - breachesOf(a).length);
  return (
    <>
      <div class="toolbar">
        <Search params={params} what="rules" />
        <Chips
          params={params}
          name="state"
          order={['binding', 'proposed', 'off']}
          values={found.map(({ state }) => state)}
        />
      </div>
      {shown.length === 0 && <NoMatch page="rules" />}
      <Paged params={params} items={shown}>
        {(page) => (
          <ul class="card rows">
            {page.map((rule) => (
              <li key={placeOf(rule) + rule.id} class="row">
                <span>
                  <b>{rule.id}</b>
                  <p>
                    <Message text={rule.description} />
                  </p>
                  <small>{rule.adr ? <DecisionLink id={rule.adr.id} known={rule.adr} /> : placeOf(rule)}</small>
                </span>
                {violations && rule.state !== 'off' && <Verdict rule={rule} breaches={breachesOf(rule)} />}
                <Badge tone={rule.state} />
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </>
  );
}

export function Rules({ params }: { params: Params }): VNode {
  return (
    <>
      <Header title="Rules">The checks that hold the code to the team's decisions.</Header>
      <Loaded answer={useFeed('rules')}>
        {({ rules, problems }) => (
          <>
            <Notes
              noun="invalid rule"
              notes={problems.map((problem) => `${placeOf(problem)}: ${problem.message} ${problem.suggestion}`)}
            />
            {rules.length > 0 ? (
              <RuleList rules={rules} params={params} />
            ) : (
              <Empty title="No rules yet" command="bylaw init">
                A rule, such as "the domain never imports the web layer", is a few lines in a decision record. To get
                some that your code already keeps:
              </Empty>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
