import { abbreviate } from '../../../core/strings.ts';
import type { ParsedFile } from '../../language.ts';
import type { TreeRule } from '../../tree-rule.ts';
import { nodesWith } from '../../tree-rule.ts';
import { isChecked } from '../control.ts';
import { argumentsOf, builtText, comesFromCaller, isEscaped } from '../expressions.ts';

/** A method named `exec` on anything else is usually a regular expression's or a database's. */
const RUNS_SHELL = /^((cp|child_?[pP]rocess|shell|require\(.+child_process.\))\.)?exec(Sync|Async)?$/;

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
          // A path that is quoted comes from whoever runs the program, and its author has thought about it.
          severity:
            !file.isPasted && /["']$/.test(hole.before) && /(path|dir|clone|root)$/i.test(hole.value.text)
              ? 'nice-to-have'
              : undefined,
          issue: `\`${abbreviate(hole.value.text, 40)}\` is put into a shell command, so whoever controls it can run commands.`,
        };
    }
  },
};
