import type { ComponentChildren, VNode } from 'preact';
import { plural } from '../../../core/strings.ts';
import { byVerdict } from '../../../features/compliance/verdict.ts';
import { countStates, statusOf } from '../lists.ts';
import { Badge, Card, Empty, Header, Loaded, Shares } from '../parts/layout.tsx';
import { Message } from '../parts/markdown.tsx';
import { MakeUp, Scores } from '../parts/measures.tsx';
import { statementHref } from '../parts/statement.tsx';
import { SilentRules, VerdictBadge, VerdictShares } from '../parts/verdict.tsx';
import { decisionHref, href, ruleHref } from '../route.ts';
import type { ProjectStatus, Shapes } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { count, placeOf } from '../words.ts';
import { newestFirst } from './decisions.tsx';
import { describeCoverage } from './standards.tsx';

const MOST_ROWS = 6;

type Verdicts = Shapes['verdicts'];

function Stat(props: { title: string; page: string; value: number; children: ComponentChildren }): VNode {
  return (
    <a class="card stat" href={href(props.page)}>
      <h2>{props.title}</h2>
      <b>{count(props.value)}</b>
      {props.children}
    </a>
  );
}

function Stats({ status, verdicts }: { status?: ProjectStatus; verdicts?: Verdicts }): VNode {
  const tasks = useFeed('tasks')?.value;
  const judged = { Standards: verdicts?.statements, Decisions: verdicts?.decisions, Rules: verdicts?.rules };
  return (
    <div class="stats">
      {Object.entries(judged).map(
        ([title, all]) =>
          all && (
            <Stat key={title} title={title} page={title.toLowerCase()} value={all.length}>
              <VerdictShares of={all} />
            </Stat>
          ),
      )}
      {status && (
        <Stat title="Findings" page="findings" value={status.findings.total}>
          <Shares parts={status.findings.bySeverity} />
          {status.findings.baselined > 0 && <small>{count(status.findings.baselined)} more in the baseline</small>}
        </Stat>
      )}
      {tasks && (
        <Stat title="Open tasks" page="tasks" value={tasks.counts.open}>
          <Shares parts={countStates(tasks.todos)} />
        </Stat>
      )}
    </div>
  );
}

function Row(props: {
  to: string;
  title: ComponentChildren;
  detail: ComponentChildren;
  children: ComponentChildren;
}): VNode {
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

function WorstStatements({ statements }: Pick<Verdicts, 'statements'>): VNode | null {
  if (statements.length === 0) return null;
  const ruled = statements.filter(({ rules }) => rules.length > 0).sort(byVerdict);
  return (
    <Card title="Standards" aside={<a href={href('standards')}>All standards</a>}>
      <div class="rows">
        <p class="row muted">
          {describeCoverage(statements)} {ruled.length < statements.length && 'Nothing checks the others.'}
        </p>
        {ruled.slice(0, MOST_ROWS).map((each) => (
          <Row
            key={each.id + each.line}
            to={statementHref(each)}
            title={<Message text={each.leadIn ? `${each.leadIn} … ${each.text}` : each.text} />}
            detail={`${each.path}:${each.line} · ${each.reason}`}
          >
            <VerdictBadge of={each} />
          </Row>
        ))}
      </div>
    </Card>
  );
}

/** The decisions, and the rules outside any, that are broken or cannot be applied. */
function Troubles({ verdicts: { decisions, rules } }: { verdicts: Verdicts }): VNode | null {
  const adrs = useFeed('decisions')?.value?.adrs;
  const titles = new Map(adrs?.map(({ id, title }) => [id, title]));
  const recordFiles = new Set(adrs?.map(({ path }) => path));
  const troubles = [
    ...decisions.map((each) => ({ ...each, title: titles.get(each.id) ?? each.id, to: decisionHref(each.id) })),
    ...rules
      .filter(({ adr, file }) => !adr && !recordFiles.has(file))
      .map((each) => ({ ...each, title: each.id, to: ruleHref(each.id) })),
  ]
    .filter((each) => byVerdict(each, { verdict: 'unchecked' }) < 0)
    .sort(byVerdict);
  if (troubles.length === 0) return null;
  return (
    <Card
      title="Decisions and rules to look at"
      aside={troubles.length > MOST_ROWS && `${MOST_ROWS} of ${count(troubles.length)}`}
    >
      <div class="rows">
        {troubles.slice(0, MOST_ROWS).map((each) => (
          <Row
            key={each.to + each.verdict}
            to={each.to}
            title={<Message text={each.title} />}
            detail={<Message text={each.reason} />}
          >
            <VerdictBadge of={each} />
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

function LatestDecisions({ verdicts }: { verdicts?: Verdicts }): VNode {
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
          .map((adr) => (
            <Row key={adr.id} to={decisionHref(adr.id)} title={<Message text={adr.title} />} detail={adr.date}>
              <Badge tone={statusOf(adr)} />
              <VerdictBadge of={verdicts?.decisions.find(({ id }) => id === adr.id)} />
            </Row>
          ))}
      </div>
    </Card>
  );
}

function describe({ code, git }: ProjectStatus): string {
  const size = `${plural(code.files, 'source file')}, ${plural(code.lines, 'line')}`;
  const head = [git?.branch, git?.commit?.slice(0, 7)].filter(Boolean).join(' at ');
  return head ? `${size} · ${head}${git?.clean ? '' : ', with uncommitted changes'}` : size;
}

function isEmpty({ code, findings, tasks }: ProjectStatus, { rules, decisions, statements }: Verdicts): boolean {
  return code.files + findings.total + tasks.total + rules.length + decisions.length + statements.length === 0;
}

export function Overview(): VNode {
  const [answer, judged] = [useFeed('status'), useFeed('verdicts')];
  const [status, verdicts] = [answer?.value, judged?.value];
  const header = <Header title="Overview">{status && describe(status)}</Header>;
  if (status && verdicts && isEmpty(status, verdicts))
    return (
      <>
        {header}
        <Empty title="Nothing here yet" command="bylaw init">
          This folder has no code, standards, decisions or tasks. They appear here as you add them. To set a project up,
          run this in it:
        </Empty>
      </>
    );
  return (
    <>
      {header}
      <SilentRules />
      <Stats status={status} verdicts={verdicts} />
      <div class="columns">
        <div class="stack">
          <Loaded answer={judged}>
            {(all) => (
              <>
                <WorstStatements statements={all.statements} />
                <Troubles verdicts={all} />
              </>
            )}
          </Loaded>
          {status && <TopRules findings={status.findings} />}
          <LatestDecisions verdicts={verdicts} />
        </div>
        <div class="stack">
          <Loaded answer={answer}>
            {({ scores, code }) => (
              <>
                <Scores scores={scores} />
                {code.files > 0 && <MakeUp code={code} />}
              </>
            )}
          </Loaded>
        </div>
      </div>
    </>
  );
}
