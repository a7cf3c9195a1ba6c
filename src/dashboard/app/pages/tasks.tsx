import type { VNode } from 'preact';
import { groupBy, plural } from '../../../core/strings.ts';
import { isBroken } from '../../../features/compliance/verdict.ts';
import { holdersOf, obstaclesOf, stateOf, TASK_STATES, type TasksById } from '../lists.ts';
import { Chips, NoMatch, Paged, Search } from '../parts/filters.tsx';
import { DecisionLink } from '../parts/finding.tsx';
import { Badge, Empty, Header, Loaded, Notes } from '../parts/layout.tsx';
import { InlineMarkdown } from '../parts/markdown.tsx';
import { VerdictBadge } from '../parts/verdict.tsx';
import type { Params } from '../route.ts';
import type { Todo } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { count, matcher } from '../words.ts';

/** `isContext` marks a task that is shown only because it holds one that passes the filters. */
function Task({ todo, byId, isContext }: { todo: Todo; byId: TasksById; isContext: boolean }): VNode {
  const isOpen = todo.status !== 'completed' && todo.status !== 'cancelled';
  const verdicts = useFeed('verdicts', todo.decisions.length > 0)?.value?.decisions;
  const cited = todo.decisions.map((decision) => ({
    decision,
    judged: verdicts?.find(({ id }) => id === decision.id),
  }));
  return (
    <li
      class="row task"
      data-state={stateOf(todo)}
      data-context={isContext}
      style={{ '--depth': holdersOf(todo, byId).length }}
    >
      <i class="box" data-tone={stateOf(todo)} />
      <span>
        <InlineMarkdown text={todo.title} />
        {[todo.description?.split('\n') ?? [], obstaclesOf(todo, byId)].flat().map((text) => (
          <small key={text}>
            <InlineMarkdown text={text} />
          </small>
        ))}
        {cited.map(({ decision, judged }) => (
          <small key={decision.id}>
            Decision: <DecisionLink id={decision.id} known={decision} /> <VerdictBadge of={judged} />
            {todo.status === 'completed' && judged && isBroken(judged) && (
              <b class="alarm"> Ticked, but the code breaks this decision.</b>
            )}
          </small>
        ))}
      </span>
      {isOpen && todo.priority !== 'medium' && <small data-priority={todo.priority}>{todo.priority} priority</small>}
      <Badge tone={stateOf(todo)} />
    </li>
  );
}

function TaskList({ todos, params }: { todos: readonly Todo[]; params: Params }): VNode {
  const byId = new Map(todos.map((todo) => [todo.id, todo]));
  const matches = matcher(params.q);
  const found = todos.filter(({ id, title, description, section, priority }) =>
    matches(id, title, description, section, priority),
  );
  const wanted = new Set(found.filter((todo) => !params.state || stateOf(todo) === params.state));
  const holders = new Set([...wanted].flatMap((todo) => holdersOf(todo, byId)));
  const shown = todos.filter((todo) => wanted.has(todo) || holders.has(todo));
  return (
    <>
      <div class="toolbar">
        <Search params={params} what="tasks" />
        <Chips params={params} name="state" order={TASK_STATES} values={found.map(stateOf)} />
      </div>
      {shown.length === 0 && <NoMatch page="tasks" />}
      <Paged params={params} items={shown}>
        {(page) =>
          [...groupBy(page, ({ headings }) => headings.join(' › '))].map(([heading, own]) => (
            <section key={heading} class="group">
              {heading && <h2>{heading}</h2>}
              <ul class="card rows">
                {own.map((todo) => (
                  <Task key={todo.line} todo={todo} byId={byId} isContext={!wanted.has(todo)} />
                ))}
              </ul>
            </section>
          ))
        }
      </Paged>
    </>
  );
}

export function Tasks({ params }: { params: Params }): VNode {
  const answer = useFeed('tasks');
  const { file, counts } = answer?.value ?? {};
  return (
    <>
      <Header title="Tasks">
        {counts?.total
          ? `${count(counts.completed)} of ${plural(counts.open + counts.completed, 'task')} in ${file} done.`
          : 'The checklist in TODO.md.'}
      </Header>
      <Loaded answer={answer}>
        {({ todos, problems }) => (
          <>
            <Notes noun="problem" notes={problems.map(({ line, message }) => `${file}:${line}: ${message}`)} />
            {todos.length > 0 ? (
              <TaskList todos={todos} params={params} />
            ) : (
              <Empty title="No tasks yet" command="- [ ] Move billing to the queue (ADR-3)">
                Each checkbox in TODO.md is a task, and can cite a decision. Add a line such as:
              </Empty>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
