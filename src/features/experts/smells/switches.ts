import { abbreviate, groupBy } from '../../../core/strings.ts';
import type { Node } from '../../../core/syntax/tree.ts';
import type { Placed, Routine } from '../../../languages/measure/structure.ts';
import { type Detector, isTest, labelFrom, linesOf, listOf, quote, unparenthesised } from './detector.ts';

interface Case {
  /** The last name of what is tested: `kind` for `order.kind` and for `order["kind"]`. */
  subject: string;
  value: string;
  at: Node;
}

interface Switch extends Omit<Case, 'value'> {
  owner: Routine;
  values: Set<string>;
}

/** A word in quotes, a constant, or a member of an enum. */
const TYPE_CODE = /^(["'][A-Za-z][\w -]+["']|(\w+\.)*[A-Z][A-Z\d_]{2,}|[A-Z]\w+\.\w+)$/;
const FEWEST_SHARED = 2;

function caseOf(tested: Node | undefined, value: Node | undefined, at: Node): Case[] {
  const subject = /(\w+)["'\])]*$/.exec(unparenthesised(tested)?.text.slice(-80).split(' & ')[0] ?? '')?.[1];
  const text = value?.text ?? '';
  const isCode = TYPE_CODE.test(text) && text !== 'NULL';
  return subject && isCode && !/^\(?typeof\b/.test(tested?.text ?? '')
    ? [{ subject, value: text.replaceAll('"', "'"), at }]
    : [];
}

function casesAt({ node, parent }: Placed): Case[] {
  if (node.is('switch_case', 'case_statement', 'case_clause')) {
    const statement = parent?.parent?.node ?? node;
    const tested = statement.field('value') ?? statement.field('condition') ?? statement.field('subject');
    return caseOf(tested, node.is('case_clause') ? node.children[0] : node.field('value'), statement);
  }
  const condition = node.is('if_statement', 'elif_clause') ? unparenthesised(node.field('condition')) : undefined;
  const [left, right, third] = condition?.children ?? [];
  if (!condition || !left || !right || third) return [];
  const operator = condition.text.slice(left.end - condition.start, right.start - condition.start).trim();
  return /^(===?|is)$/.test(operator) ? caseOf(left, right, node) : [];
}

function switchesOf(owner: Routine): Switch[] {
  return [...groupBy(owner.nodes.flatMap(casesAt), ({ subject }) => subject).values()].flatMap((cases) => {
    const values = new Set(cases.map(({ value }) => value));
    return cases[0] && values.size >= FEWEST_SHARED ? { ...cases[0], owner, values } : [];
  });
}

/** Functions that tell the same cases apart, by a switch or a chain of ifs, so that a new case means editing each. */
export const repeatedSwitch: Detector = (code) => {
  const switches = code.routines.filter((routine) => !isTest(routine)).flatMap(switchesOf);
  return [...groupBy(switches, ({ subject }) => subject).values()].flatMap((alike) => {
    const counts = groupBy(
      alike.flatMap(({ values }) => [...values]),
      (value) => value,
    );
    const recurring = ({ values }: Switch): string[] =>
      [...values].filter((value) => (counts.get(value)?.length ?? 0) > 1);
    const [first, ...rest] = alike.filter((each) => recurring(each).length >= FEWEST_SHARED);
    if (!first) return [];
    const shared = recurring(first);
    const others = rest.filter(({ values }) => shared.filter((value) => values.has(value)).length >= FEWEST_SHARED);
    if (others.every(({ owner }) => owner.name === first.owner.name)) return [];
    const target = quote(first.subject);
    const cases = listOf(shared.map((value) => abbreviate(value, 30)));
    const predicate = `switches on ${target} (${cases}), as ${others.length > 1 ? 'do' : 'does'} ${listOf(others.map(({ owner }) => labelFrom(first.owner, owner)))}`;
    const facts = { cases, lines: linesOf(code, first.at), others: listOf(others.map(({ at }) => linesOf(code, at))) };
    return { owner: first.owner, at: first.at, size: others.length + 1, predicate, target, facts };
  });
};
