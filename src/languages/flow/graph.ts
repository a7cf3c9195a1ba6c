import { contains, countBefore, type Node, type Span } from '../../core/syntax/tree.ts';

/** A statement, as far as control flow cares. Each language reads its own syntax into these. */
export type Shape =
  | { is: 'plain' | 'return' | 'throw' | 'break' | 'continue' }
  | { is: 'block'; head?: Node; body: Node[] }
  /** An arm without a test is taken when no other was. */
  | { is: 'branch'; arms: { test?: Node; body: Node[] }[] }
  | { is: 'switch'; head?: Node; arms: Node[][]; hasDefault: boolean }
  | { is: 'loop'; head?: Node; body: Node[]; otherwise?: Node[]; ends: 'never' | 'by-test' | 'after-items' }
  | { is: 'assert'; test: Node }
  | { is: 'try'; body: Node[]; handlers: { head: Node; body: Node[] }[]; otherwise: Node[]; last: Node[] };

/** A place that control can be at. */
export interface Step {
  /** `passed` and `failed` follow a test and `caught` opens a handler. They run no code of their own. */
  kind: 'runs' | 'passed' | 'failed' | 'caught' | 'exhausted' | 'join';
  node?: Node;
  next: Step[];
  /** Where control goes if the step throws, and so has not had its effect. */
  handlers: Step[];
}

interface Surroundings {
  handlers: Step[];
  breaks?: Step[];
  continues?: Step[];
}

type Of<Name extends Shape['is']> = Extract<Shape, { is: Name }>;

/** The paths through one function. It is built in one forward walk, and each search visits a step at most once. */
export class FlowGraph {
  readonly entry: Step = { kind: 'join', next: [], handlers: [] };
  private readonly running: (Span & { step: Step })[] = [];
  private readonly shapeOf: (statement: Node) => Shape;

  constructor(body: Node[], shapeOf: (statement: Node) => Shape) {
    this.shapeOf = shapeOf;
    this.walk(body, [this.entry], { handlers: [] });
    this.running.sort((a, b) => a.start - b.start);
  }

  /** The statement or test that evaluates this piece of code. */
  stepAt(span: Span): Step | undefined {
    const found = this.running[countBefore(this.running, span.start + 1) - 1];
    return found && contains(found, span) ? found.step : undefined;
  }

  /** Every step that can come after `from`, nearest first. One that `stops` is included, and left only by throwing. */
  reach(from: Step, stops: (step: Step) => boolean = () => false): Set<Step> {
    const reached = new Set(from.next);
    for (const step of reached) {
      for (const handler of step.handlers) reached.add(handler);
      if (!stops(step)) for (const next of step.next) reached.add(next);
    }
    return reached;
  }

  /** Whether every path to the code goes through a step that `guards`. */
  isGuarded(span: Span, guards: (step: Step) => boolean): boolean {
    const target = this.stepAt(span);
    return target !== undefined && !this.reach(this.entry, guards).has(target);
  }

  private add(kind: Step['kind'], node: Node | undefined, from: Step[], handlers: Step[] = []): Step {
    const step: Step = { kind, node, next: [], handlers };
    for (const earlier of from) earlier.next.push(step);
    if (kind === 'runs' && node) this.running.push({ start: node.start, end: node.end, step });
    return step;
  }

  /** Gives the steps from which control falls out of the statements. */
  private walk(statements: Node[], from: Step[], around: Surroundings): Step[] {
    return statements.reduce((open, statement) => this.statement(statement, open, around), from);
  }

  private statement(node: Node, from: Step[], around: Surroundings): Step[] {
    const shape = this.shapeOf(node);
    const run = (code: Node | undefined): Step => this.add('runs', code, from, around.handlers);
    switch (shape.is) {
      case 'block':
        return this.walk(shape.body, shape.head ? [run(shape.head)] : from, around);
      case 'assert':
        return [this.add('passed', shape.test, [run(node)])];
      case 'branch':
        return this.branch(shape, from, around);
      case 'switch':
        return this.cases(shape, run(shape.head), around);
      case 'loop':
        return this.loop(shape, run(shape.head), around);
      case 'try':
        return this.attempt(shape, from, around);
      default: {
        const step = run(node);
        if (shape.is === 'break') around.breaks?.push(step);
        if (shape.is === 'continue') around.continues?.push(step);
        return shape.is === 'plain' ? [step] : [];
      }
    }
  }

  private branch({ arms }: Of<'branch'>, from: Step[], around: Surroundings): Step[] {
    let undecided = from;
    const ends = arms.flatMap(({ test, body }) => {
      const tested = test && [this.add('runs', test, undecided, around.handlers)];
      const taken = tested ? [this.add('passed', test, tested)] : undecided;
      undecided = tested ? [this.add('failed', test, tested)] : [];
      return this.walk(body, taken, around);
    });
    return [...ends, ...undecided];
  }

  private cases({ arms, hasDefault }: Of<'switch'>, head: Step, around: Surroundings): Step[] {
    const breaks: Step[] = [];
    let last: Step[] = [];
    for (const body of arms) last = this.walk(body, [head, ...last], { ...around, breaks });
    return [...last, ...breaks, ...(hasDefault ? [] : [head])];
  }

  private loop({ body, otherwise = [], ends }: Of<'loop'>, head: Step, around: Surroundings): Step[] {
    const [breaks, continues]: [Step[], Step[]] = [[], []];
    const inside = ends === 'by-test' ? this.add('passed', head.node, [head]) : head;
    const last = this.walk(body, [inside], { ...around, breaks, continues });
    for (const step of [...last, ...continues]) step.next.push(head);
    if (ends === 'never') return breaks;
    const done = this.add(ends === 'by-test' ? 'failed' : 'exhausted', head.node, [head]);
    return [...this.walk(otherwise, [done], around), ...breaks];
  }

  /** `finally` is placed only on the paths that go on after it. */
  private attempt({ body, handlers, otherwise, last }: Of<'try'>, from: Step[], around: Surroundings): Step[] {
    const catches = handlers.map(({ head }) => this.add('caught', head, []));
    const tried = this.walk(body, from, catches.length > 0 ? { ...around, handlers: catches } : around);
    const handled = handlers.flatMap((handler, index) =>
      this.walk(handler.body, catches.slice(index, index + 1), around),
    );
    return this.walk(last, [...this.walk(otherwise, tried, around), ...handled], around);
  }
}
