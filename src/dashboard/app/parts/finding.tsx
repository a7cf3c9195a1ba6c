import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../../core/strings.ts';
import { worstFirst } from '../lists.ts';
import { decisionHref, decisionIdOf, href, type Params, ruleHref } from '../route.ts';
import type { Decision, ShownFinding } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { placeOf } from '../words.ts';
import { Code } from './code.tsx';
import { Paged } from './filters.tsx';
import { Icon } from './icon.tsx';
import { Badge, Card } from './layout.tsx';
import { Message } from './markdown.tsx';

/** A record that is cited but missing has only its id. */
export function DecisionLink({ id, known }: { id: string; known?: Pick<Decision, 'title'> }): VNode {
  return known ? (
    <a href={decisionHref(id)}>
      <Message text={known.title} />
    </a>
  ) : (
    <span>{id}</span>
  );
}

function Grounds({ finding: { decision, practice, rule } }: { finding: ShownFinding }): VNode {
  const decisions = useFeed('decisions', decision !== undefined)?.value?.adrs;
  return (
    <p>
      <a href={practice ? href('guide', { topic: practice }) : ruleHref(rule)}>
        {practice ? 'Read the practice' : 'See the rule'}
      </a>
      {decision && (
        <>
          <span class="muted"> · Decision: </span>
          <DecisionLink id={decisionIdOf(decision)} known={decisions?.find(({ uri }) => uri === decision)} />
        </>
      )}
    </p>
  );
}

/** The code of a finding, what to do, and the decision or practice behind it. */
function Evidence({ finding }: { finding: ShownFinding }): VNode {
  const { excerpt, file, line, endLine, endColumn, recommendation, fix } = finding;
  const marked = { line, endLine: endColumn === 1 ? Math.max(line, endLine - 1) : endLine };
  return (
    <div class="evidence" data-tone={finding.severity}>
      {excerpt && <Code text={excerpt.text} start={excerpt.line} marked={marked} language={file?.split('.').at(-1)} />}
      <p>
        <Message text={recommendation} />{' '}
        {fix?.safe && (
          <span class="muted">
            <code>bylaw review --fix</code> can do this.
          </span>
        )}
      </p>
      <Grounds finding={finding} />
    </div>
  );
}

/** What the reader has opened or closed, so that it is the same when they come back. */
const toggled = new Map<string, boolean>();

function Row({ finding, startsOpen }: { finding: ShownFinding; startsOpen: boolean }): VNode {
  const [isOpen, setOpen] = useState(toggled.get(keyOf(finding)) ?? startsOpen);
  const toggle = (event: Event): void => {
    event.preventDefault();
    toggled.set(keyOf(finding), !isOpen);
    setOpen(!isOpen);
  };
  return (
    <details class="finding" open={isOpen}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button, for the keyboard too */}
      <summary onClick={toggle}>
        <Icon name="chevron" />
        <span class="issue">
          <Message text={finding.issue} />
          <small class="path">
            {placeOf(finding)} · {finding.rule}
          </small>
        </span>
        {finding.baselined && <Badge tone="baselined" />}
        <Badge tone={finding.severity} />
      </summary>
      {isOpen && <Evidence finding={finding} />}
    </details>
  );
}

const keyOf = (finding: ShownFinding): string =>
  `${placeOf(finding)}:${finding.column} ${finding.rule} ${finding.issue}`;

/** The first finding is open, and all are if they are few. */
export function FindingList({ findings }: { findings: readonly ShownFinding[] }): VNode {
  return (
    <div class="rows">
      {findings.map((finding, index) => (
        <Row key={keyOf(finding)} finding={finding} startsOpen={index === 0 || findings.length <= 3} />
      ))}
    </div>
  );
}

interface ViolationsProps {
  title: string;
  aside?: ComponentChildren;
  findings: readonly ShownFinding[];
  params: Params;
}

export function Violations({ title, aside, findings, params }: ViolationsProps): VNode {
  return (
    <Card title={title} aside={aside}>
      <Paged params={params} items={worstFirst(findings)}>
        {(page) => <FindingList findings={page} />}
      </Paged>
    </Card>
  );
}

/** Where the code breaks a rule or a decision, if it does. */
export function Breaches(props: Pick<ViolationsProps, 'findings' | 'params'>): VNode | null {
  const { length } = props.findings;
  return length > 0 ? <Violations title="Where the code breaks it" aside={plural(length, 'place')} {...props} /> : null;
}
