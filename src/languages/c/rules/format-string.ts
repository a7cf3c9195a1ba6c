import type { Node } from '../../../core/syntax/tree.ts';
import { before, type TreeRule } from '../../tree-rule.ts';
import { callsTo, isAssigned, isLiteral, isMacro, mentionsOf } from '../expressions.ts';
import { variableAt } from '../variables.ts';

/** Which argument is the format. */
const FORMAT_AT: Record<string, number> = { printf: 0, fprintf: 1, dprintf: 1, sprintf: 1, syslog: 1, snprintf: 2 };

function isFixed(format: Node): boolean {
  if (isLiteral(format) || isMacro(format)) return true;
  if (format.is('conditional_expression')) return format.children.slice(1).every(isFixed);
  // A translation, such as _("text").
  if (format.is('call_expression')) return /^(_|N_|n?gettext|[A-Z_]+)\s*\(/.test(format.text);
  const variable = variableAt(format);
  return (
    isLiteral(variable?.value) &&
    variable?.length === undefined &&
    !mentionsOf(format).some((mention) => mention !== variable?.name && isAssigned(mention))
  );
}

export const formatString: TreeRule = {
  name: 'format-string',
  *check(root) {
    for (const { call, name, args } of callsTo(root, ...Object.keys(FORMAT_AT))) {
      const format = args.at(-1);
      // With further arguments, the variable is meant as a format. An error node is a macro pasted beside a literal.
      if (
        !format ||
        args.length - 1 !== FORMAT_AT[name] ||
        isFixed(format) ||
        call.field('arguments')?.children.some((child) => child.is('ERROR'))
      )
        continue;
      yield {
        at: call,
        issue: `\`${format.text}\` is used as the format of \`${name}\`, so a \`%\` in it reads or writes memory.`,
        rewrite: {
          description: 'Pass it through `"%s"`',
          edits: [[before(call.field('arguments')?.children.at(-1) ?? format), '"%s", ']],
        },
      };
    }
  },
};
