import { abbreviate } from '../../../core/strings.ts';
import type { Node } from '../../../core/syntax/tree.ts';
import type { ParsedFile } from '../../language.ts';
import type { TreeRule } from '../../tree-rule.ts';
import { nodesWith } from '../../tree-rule.ts';
import { isChecked } from '../control.ts';
import { argumentsOf, builtText, comesFromCaller, comesFromRequest, isEscaped } from '../expressions.ts';

/** A method named `exec` on anything else is usually a regular expression's or a database's. */
const RUNS_SHELL = /^((cp|child_?[pP]rocess|shell|require\(.+child_process.\))\.)?exec(Sync|Async)?$/;

/** Folders, versions, ids and whole commands mostly come from the program. So does a path that its author has quoted. */
function isProgramsOwn(value: Node, before: string): boolean {
  if (comesFromRequest(value)) return false;
  return (
    /(dir|dirpath|folder|root|clone|version|port|id|cmd|command|args|flags)$/i.test(value.text) ||
    (/["']$/.test(before) && /path$/i.test(value.text))
  );
}

export const shellInjection: TreeRule<ParsedFile> = {
  name: 'shell-injection',
  *check(file) {
    for (const call of nodesWith(file, ['call_expression'], /\bexec(Sync|Async)?\s*[(<]/)) {
      const command = RUNS_SHELL.test(call.field('function')?.text ?? '') ? argumentsOf(call)[0] : undefined;
      if (!command) continue;
      // A wrapper that runs whatever command it is given adds nothing to it.
      const hole = builtText(command).holes.find(
        ({ value, before }) =>
          (/\S\s/.test(before) || /^req\b/.test(value.text)) &&
          !isEscaped(value) &&
          comesFromCaller(value) &&
          !isChecked(value, call),
      );
      if (hole)
        yield {
          at: command,
          severity: !file.isPasted && isProgramsOwn(hole.value, hole.before) ? 'nice-to-have' : undefined,
          issue: `\`${abbreviate(hole.value.text, 40)}\` is put into a shell command, so whoever controls it can run commands.`,
        };
    }
  },
};
