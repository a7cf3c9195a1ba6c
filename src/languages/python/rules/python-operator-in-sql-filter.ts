import type { Node } from '../../../core/syntax/tree.ts';
import { replace } from '../rewrites.ts';
import type { Rewrite, Rule } from '../rule.ts';
import { operatorOf, positional, receiver, unwrap } from '../semantic/expressions.ts';

const COLUMN = /^(\w+\.)?[A-Z]\w*[a-z]\w*\.[a-z_]\w*$|\.c\.\w+$|^col\(/;
const METHODS = new Map([
  ['is', 'is_'],
  ['is not', 'is_not'],
  ['in', 'in_'],
  ['not in', 'not_in'],
]);

/** Whether an expression is a column, or a condition on one. */
function isSql(expression: Node | undefined): boolean {
  let node = expression && unwrap(expression);
  while (node?.is('comparison_operator', 'boolean_operator', 'not_operator', 'call') && !COLUMN.test(node.text)) {
    const inner = node.is('call') ? receiver(node) : node.children[0];
    node = inner && unwrap(inner);
  }
  return node !== undefined && COLUMN.test(node.text);
}

function mistakeIn(node: Node): { operator: string; rewrite?: Rewrite } | undefined {
  const [left, right, third] = node.children;
  if (!node.is('not_operator', 'boolean_operator', 'comparison_operator') || !left) return undefined;
  if (third) return isSql(right) ? { operator: 'a chained comparison' } : undefined;
  if (!isSql(left)) return undefined;
  const description = 'Build the condition in SQL';
  if (!right) return { operator: '`not`', rewrite: replace(node, `~(${left.text})`, description) };
  const operator = operatorOf(node);
  const method = METHODS.get(operator);
  if (method)
    return {
      operator: `\`${operator}\``,
      rewrite: replace(node, `${left.text}.${method}(${right.text})`, description),
    };
  if (!node.is('boolean_operator')) return undefined;
  const combined = `${operator}_(${left.text}, ${right.text})`;
  return {
    operator: `\`${operator}\``,
    rewrite: replace(node, combined, description, `from sqlalchemy import ${operator}_`),
  };
}

export const pythonOperatorInSqlFilter: Rule = {
  name: 'python-operator-in-sql-filter',
  *check(file) {
    const conditions = file.callsNamed('filter', 'where', 'having', 'and_', 'or_', 'outerjoin');
    // Paths, strings and threads are joined too, so a join counts only where queries are built.
    const buildsQueries = conditions.length > 0 || /\bsql(alchemy|model)\b/.test(file.text);
    for (const call of [...conditions, ...(buildsQueries ? file.callsNamed('join') : [])]) {
      if (file.callee(call) === 'filter' || receiver(call)?.is('string')) continue;
      for (const condition of positional(call).map((given) => file.valueOf(given))) {
        const mistake = mistakeIn(condition);
        if (!mistake) continue;
        const issue = `Python evaluates ${mistake.operator} itself, so this condition does not reach the database as written.`;
        yield { at: condition, issue, rewrite: mistake.rewrite };
      }
    }
  },
};
