import type { VNode } from 'preact';
import { isBroken } from '../../../features/compliance/verdict.ts';
import type { Example } from '../../../features/rules/kind.ts';
import { Code } from '../parts/code.tsx';
import { Breaches, DecisionLink } from '../parts/finding.tsx';
import { Badge, Card } from '../parts/layout.tsx';
import { Message } from '../parts/markdown.tsx';
import { statementHref } from '../parts/statement.tsx';
import { Ruling } from '../parts/verdict.tsx';
import type { Params } from '../route.ts';
import type { Rule } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { label, placeOf } from '../words.ts';

function Examples({ sort, examples }: { sort: string; examples?: Example | Example[] }): VNode | null {
  const files = [examples ?? []].flat(2).map((each) => (typeof each === 'string' ? { path: '', text: each } : each));
  if (files.length === 0) return null;
  return (
    <Card title={`${label(sort)} examples`}>
      <div class="padded">
        {files.map(({ path, text }) => (
          <div key={path + text}>
            <small class="path">{text === null ? `${path}, deleted` : path}</small>
            {text && <Code text={text} language={path.split('.').at(-1)} />}
          </div>
        ))}
      </div>
    </Card>
  );
}

function Facts({ rule }: { rule: Rule }): VNode {
  const { id, description, severity, definition, adr, state } = rule;
  const statements = useFeed('verdicts')?.value?.statements.filter(({ rules }) => rules.includes(id)) ?? [];
  const source = definition?.source;
  const facts = {
    Demands: description && <Message text={description} />,
    Severity: severity && [
      <Badge key="severity" tone={severity} />,
      state === 'proposed' && ' while its decision is only proposed',
    ],
    Message: definition?.message && <Message text={definition.message} />,
    'Written at': <span class="path">{placeOf(rule)}</span>,
    Decision: adr && <DecisionLink id={adr.id} known={adr} />,
    Enforces:
      statements.length > 0
        ? statements.map((statement) => (
            <p key={statement.id}>
              <a href={statementHref(statement)}>
                <Message text={statement.text} />
              </a>
            </p>
          ))
        : source && <Message text={`${source.path}: "${source.quote}"`} />,
  };
  return (
    <dl class="card facts">
      {Object.entries(facts).map(
        ([name, value]) => value && [<dt key="name">{name}</dt>, <dd key="value">{value}</dd>],
      )}
    </dl>
  );
}

export function RuleDetails({ rule, params }: { rule: Rule; params: Params }): VNode {
  const all = useFeed('breaches', isBroken(rule))?.value?.violations ?? [];
  const own = isBroken(rule) ? all.filter((each) => each.rule === rule.id && each.decision === rule.adr?.uri) : [];
  const { bad, good } = rule.definition?.examples ?? {};
  return (
    <section class="rule">
      <Ruling of={rule} hasList={own.length > 0} />
      <div class="columns">
        <div class="stack">
          <Facts rule={rule} />
          <Breaches findings={own} params={params} />
        </div>
        <div class="stack">
          <Examples sort="bad" examples={bad} />
          <Examples sort="good" examples={good} />
        </div>
      </div>
    </section>
  );
}
