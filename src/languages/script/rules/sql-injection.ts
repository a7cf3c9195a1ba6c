import { abbreviate } from '../../../core/strings.ts';
import type { ParsedFile } from '../../language.ts';
import type { TreeRule } from '../../tree-rule.ts';
import { isChecked } from '../control.ts';
import { argumentsOf, builtText, calleeName, comesFromCaller, isEscaped } from '../expressions.ts';

const RUNS_SQL = /^(query|execute|exec|prepare|raw|run|all|get|unsafe|\$(query|execute)RawUnsafe)$/;
const STATEMENT = /^\s*(select\b[\s\S]*\bfrom|insert\s+into|update\b[\s\S]*\bset|delete\s+from)\b/i;
/** The statement may be built elsewhere, and from pieces, but some string begins with its first word. */
const OPENS_STATEMENT = /['"`](\s|\\[nt])*(select|insert|update|delete)(\s|\\[nt]|\$\{|['"`]\s*\+)/i;
/** A value stands here. A table or a column cannot be a parameter, so building those is no mistake. */
const VALUE_PLACE = /([=<>]|\blike|\bvalues\s*\([^)]*)\s*('%?)?$/i;

export const sqlInjection: TreeRule<ParsedFile> = {
  name: 'sql-injection',
  *check(file) {
    if (!file.mayHold(OPENS_STATEMENT)) return;
    for (const call of file.tree().root.find('call_expression')) {
      const statement = RUNS_SQL.test(calleeName(call)) ? argumentsOf(call)[0] : undefined;
      const { text = '', holes = [] } = statement ? builtText(statement) : {};
      if (!statement || !STATEMENT.test(text)) continue;
      const hole = holes.find(
        ({ value, before }) =>
          VALUE_PLACE.test(before) &&
          !/placeholder|param(?!s\.)|['"`][?$]/i.test(value.text) &&
          !isEscaped(value) &&
          comesFromCaller(value) &&
          !isChecked(value, call),
      );
      if (hole)
        yield {
          at: statement,
          // The server itself says who is signed in.
          severity: /^req(uest)?\.user\??\.\w*id$/i.test(hole.value.text) ? 'nice-to-have' : undefined,
          issue: `\`${abbreviate(hole.value.text, 40)}\` is formatted into SQL, so whoever controls it can change the query.`,
        };
    }
  },
};
