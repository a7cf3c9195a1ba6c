import type { ComponentChildren, VNode } from 'preact';
import { plural } from '../../../core/strings.ts';
import { Badge, Card, Empty, Header, Loaded, Shares } from '../parts/layout.tsx';
import { Message } from '../parts/markdown.tsx';
import { decisionHref, href } from '../route.ts';
import type { ProjectStatus } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { count, label, placeOf } from '../words.ts';
import { newestFirst } from './decisions.tsx';

const MOST_ROWS = 6;

function Stat(props: { title: string; page: string; value: number; children: ComponentChildren }): VNode {
  return (
    <a class="card stat" href={href(props.page)}>
      <h2>{props.title}</h2>
      <b>{count(props.value)}</b>
      {props.children}
    </a>
  );
}

function Stats({ status: { findings, decisions, rules, tasks } }: { status: ProjectStatus }): VNode {
  return (
    <div class="stats">
      <Stat title="Findings" page="findings" value={findings.total}>
        <Shares parts={findings.bySeverity} />
        {findings.baselined > 0 && <small>{count(findings.baselined)} more in the baseline</small>}
      </Stat>
      <Stat title="Decisions" page="decisions" value={decisions.total}>
        <Shares parts={decisions.byStatus} />
      </Stat>
      <Stat title="Rules" page="rules" value={rules.total + rules.broken}>
        <Shares parts={{ ...rules.byState, invalid: rules.broken }} />
      </Stat>
      <Stat title="Open tasks" page="tasks" value={tasks.open}>
        <Shares parts={{ completed: tasks.completed, unblocked: tasks.open - tasks.blocked, blocked: tasks.blocked }} />
      </Stat>
    </div>
  );
}

function Row(props: { to: string; title: string; detail: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <a class="row" href={props.to}>
      <span>
        {props.title}
        <small>{props.detail}</small>
      </span>
      {props.children}
    </a>
  );
}

function Violated({ decisions: { violated, byVerdict } }: Pick<ProjectStatus, 'decisions'>): VNode | null {
  if (violated.length === 0) return null;
  const inForce = byVerdict.violated + byVerdict.upheld + byVerdict.unchecked;
  return (
    <Card title="Decisions that the code breaks" aside={`${count(violated.length)} of ${count(inForce)} in force`}>
      <div class="rows">
        {violated.slice(0, MOST_ROWS).map(({ id, title, reason }) => (
          <Row key={id} to={decisionHref(id)} title={title} detail={<Message text={reason} />}>
            <Badge tone="violated" />
          </Row>
        ))}
      </div>
    </Card>
  );
}

function TopRules({ findings: { topRules, baselined } }: Pick<ProjectStatus, 'findings'>): VNode {
  return (
    <Card title="Findings to start with" aside={<a href={href('findings')}>All findings</a>}>
      <div class="rows">
        {topRules.length === 0 && <p class="row muted">The review finds nothing{baselined > 0 && ' new'}.</p>}
        {topRules.slice(0, MOST_ROWS).map((top) => (
          <Row
            key={top.rule}
            to={href('findings', { rule: top.rule })}
            title={top.rule}
            detail={`${placeOf(top)}${top.count > 1 ? ` and ${count(top.count - 1)} more` : ''}`}
          >
            <Badge tone={top.severity} />
          </Row>
        ))}
      </div>
    </Card>
  );
}

function LatestDecisions(): VNode {
  const adrs = useFeed('decisions')?.value?.adrs;
  return (
    <Card title="Latest decisions" aside={<a href={href('decisions')}>Timeline</a>}>
      <div class="rows">
        {adrs?.length === 0 && (
          <p class="row muted">
            <Message text='None is recorded yet. Write the first with `bylaw adr new "Title"`.' />
          </p>
        )}
        {newestFirst(adrs ?? [])
          .slice(0, 4)
          .map(({ id, title, date, status }) => (
            <Row key={id} to={decisionHref(id)} title={title} detail={date}>
              <Badge tone={status} />
            </Row>
          ))}
      </div>
    </Card>
  );
}

function Meter({ name, percent, text }: { name: string; percent: number | null; text: string }): VNode {
  return (
    <div class="meter">
      <span>{name}</span>
      <div class="bar">{percent !== null && <i style={{ width: `${percent}%` }} />}</div>
      <span class={percent === null ? 'muted' : undefined}>{text}</span>
    </div>
  );
}

function Scores({ scores: { overall, ...parts } }: Pick<ProjectStatus, 'scores'>): VNode {
  return (
    <Card title="Scores" aside={overall !== null && `${Math.round(overall)} of 100 overall`}>
      <div class="padded">
        {Object.entries(parts).map(([name, score]) => (
          <Meter
            key={name}
            name={label(name)}
            percent={score}
            text={score === null ? 'unknown' : `${Math.round(score)}`}
          />
        ))}
        <small>
          <code>bylaw call smart_score</code> gives the formulas.
        </small>
      </div>
    </Card>
  );
}

function MakeUp({ code }: Pick<ProjectStatus, 'code'>): VNode {
  const { technologies = [], hotspots = [] } = useFeed('report')?.value ?? {};
  return (
    <>
      <Card title="Stack">
        <div class="padded">
          {code.languages.slice(0, MOST_ROWS).map(({ name, percent }) => (
            <Meter key={name} name={name} percent={percent} text={percent < 1 ? '<1%' : `${Math.round(percent)}%`} />
          ))}
          <div class="tags">
            {technologies.map(({ name }) => (
              <Badge key={name} tone="plain">
                {name}
              </Badge>
            ))}
          </div>
        </div>
      </Card>
      {hotspots.length > 0 && (
        <Card title="Hotspots" aside="Complex, and often changed">
          <div class="rows">
            {hotspots.slice(0, 4).map(({ file, commits, complexity }) => (
              <div key={file} class="row">
                <span>
                  <span class="path">{file}</span>
                  <small>
                    {plural(commits, 'recent commit')}, complexity {count(complexity)}
                  </small>
                </span>
              </div>
            ))}
          </div>
        </Card>
      )}
    </>
  );
}

function describe({ code, git }: ProjectStatus): string {
  const size = `${plural(code.files, 'source file')}, ${plural(code.lines, 'line')}`;
  const head = [git?.branch, git?.commit?.slice(0, 7)].filter(Boolean).join(' at ');
  return head ? `${size} · ${head}${git?.clean ? '' : ', with uncommitted changes'}` : size;
}

function Body({ status }: { status: ProjectStatus }): VNode {
  const { code, findings, decisions, rules, tasks } = status;
  if (code.files + findings.total + decisions.total + rules.total + tasks.total === 0)
    return (
      <Empty title="Nothing here yet" command="bylaw init">
        This folder has no code, decisions or tasks. They appear here as you add them. To set a project up, run this in
        it:
      </Empty>
    );
  return (
    <>
      <Stats status={status} />
      <div class="columns">
        <div class="stack">
          <Violated decisions={decisions} />
          <TopRules findings={findings} />
          <LatestDecisions />
        </div>
        <div class="stack">
          <Scores scores={status.scores} />
          {code.files > 0 && <MakeUp code={code} />}
        </div>
      </div>
    </>
  );
}

export function Overview(): VNode {
  const answer = useFeed('status');
  return (
    <>
      <Header title="Overview">{answer?.value && describe(answer.value)}</Header>
      <Loaded answer={answer}>{(status) => <Body status={status} />}</Loaded>
    </>
  );
}
