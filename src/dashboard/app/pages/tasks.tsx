import type { VNode } from 'preact';
import { groupBy, plural } from '../../../core/strings.ts';
import { Chips, NoMatch, Paged, Search } from '../parts/filters.tsx';
import { DecisionLink } from '../parts/finding.tsx';
import { Badge, Empty, Header, Loaded, Notes } from '../parts/layout.tsx';
import { InlineMarkdown } from '../parts/markdown.tsx';
import type { Params } from '../route.ts';
import type { Todo } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { count, matcher } from '../words.ts';

const STATES = ['in_progress', 'ready', 'blocked', 'completed', 'cancelled'];

/** A task that has not begun is either ready or held up. */
export function stateOf({ status, ready }: Todo): string {
  if (status !== 'pending') return status;
  return ready ? 'ready' : 'blocked';
}

function Task({ todo, byId }: { todo: Todo; byId: ReadonlyMap<string, Todo> }): VNode {
  const isOpen = todo.status !== 'completed' && todo.status !== 'cancelled';
  const waitsFor = isOpen ? todo.blockedBy.map((id) => byId.get(id)?.title ?? id) : [];
  return (
    <li class="row task" data-state={stateOf(todo)} data-nested={todo.parent !== undefined}>
      <i class="box" data-tone={stateOf(todo)} />
      <span>
        <InlineMarkdown text={todo.title} />
        {waitsFor.length > 0 && (
          <small>
            Waits for: <InlineMarkdown text={waitsFor.join('; ')} />
          </small>
        )}
        {todo.decisions.map((decision) => (
          <small key={decision.id}>
            Decision: <DecisionLink id={decision.id} known={decision} />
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
  const found = todos.filter(({ id, title, section, priority }) => matches(id, title, section, priority));
  const shown = found.filter((todo) => !params.state || stateOf(todo) === params.state);
  return (
    <>
      <div class="toolbar">
        <Search params={params} what="tasks" />
        <Chips params={params} name="state" order={STATES} values={found.map(stateOf)} />
      </div>
      {shown.length === 0 && <NoMatch page="tasks" />}
      <Paged params={params} items={shown}>
        {(page) =>
          [...groupBy(page, ({ headings }) => headings.join(' › '))].map(([heading, own]) => (
            <section key={heading} class="group">
              {heading && <h2>{heading}</h2>}
              <ul class="card rows">
                {own.map((todo) => (
                  <Task key={todo.line} todo={todo} byId={byId} />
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
