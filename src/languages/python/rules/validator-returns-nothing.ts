import type { Node } from '../../../core/syntax/tree.ts';
import { indentOf, insert } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { positional } from '../semantic/expressions.ts';
import type { PythonFile } from '../semantic/file.ts';
import { decoratorNames } from '../semantic/models.ts';
import type { Scope } from '../semantic/scope.ts';

const VALIDATOR = /^pydantic\.(\w+\.)?(field_validator|model_validator|validator|root_validator)$/;
const WRAPPERS = ['AfterValidator', 'BeforeValidator', 'PlainValidator'];

/** The blocks of which one ends a compound statement, or nothing if it can be passed by. */
function finalBlocks(statement: Node): Node[] | undefined {
  const blocksOf = (node: Node): Node[] => node.children.filter((child) => child.is('block'));
  const clauses = statement.children.filter(({ kind }) => kind.endsWith('_clause') && kind !== 'finally_clause');
  const hasElse = clauses.some((clause) => clause.is('else_clause'));
  if (statement.text === 'return') return undefined;
  if (statement.is('with_statement')) return blocksOf(statement);
  if (statement.is('if_statement')) return hasElse ? [statement, ...clauses].flatMap(blocksOf) : undefined;
  if (statement.is('try_statement')) return [...(hasElse ? [] : [statement]), ...clauses].flatMap(blocksOf);
  if (statement.is('for_statement')) return hasElse ? clauses.flatMap(blocksOf) : undefined;
  return statement.is('return_statement', 'raise_statement', 'match_statement', 'while_statement') ? [] : undefined;
}

function canRunOffTheEnd(body: Node): boolean {
  const blocks = [body];
  for (const block of blocks) {
    const last = block.children.at(-1);
    const inner = last && finalBlocks(last);
    if (!inner) return true;
    blocks.push(...inner);
  }
  return false;
}

function validatorsOf(file: PythonFile): Scope[] {
  const scopes = file.mayHold('validator') && file.mayUse('pydantic') ? file.scopes : [];
  const decorated = scopes.filter((scope) => decoratorNames(file, scope).some((name) => VALIDATOR.test(name)));
  return [
    ...decorated,
    ...file.callsNamed(...WRAPPERS).flatMap((call) => file.definitionOf(positional(call)[0]) ?? []),
  ];
}

export const validatorReturnsNothing: Rule = {
  name: 'validator-returns-nothing',
  *check(file) {
    for (const scope of validatorsOf(file)) {
      const [first, second] = scope.parameters;
      const value = (first?.name === 'cls' ? second : first)?.name;
      const last = scope.body.children.at(-1);
      if (!value || !last || !canRunOffTheEnd(scope.body)) continue;
      // Running past `if value: return ...` gives None for None, which is right.
      const isOptional =
        last.is('if_statement') && [value, `${value} is not None`].includes(last.children[0]?.text ?? '');
      if (isOptional && !canRunOffTheEnd(last.children[1] ?? last)) continue;
      yield {
        at: scope.heading,
        issue: `\`${scope.name}\` can end without returning \`${value}\`, and Pydantic takes the \`None\` as the result.`,
        rewrite: {
          description: 'Return the value',
          edits: [
            last.text === 'return'
              ? insert(last.end, ` ${value}`)
              : insert(scope.body.end, `\n${indentOf(file, last)}return ${value}`),
          ],
        },
      };
    }
  },
};
