import type { TreeRule } from '../../tree-rule.ts';
import { bodyAround, callsTo } from '../expressions.ts';
import { variableAt } from '../variables.ts';

export const commandInjection: TreeRule = {
  name: 'command-injection',
  *check(root) {
    for (const {
      call,
      name,
      args: [command],
    } of callsTo(root, 'system', 'popen')) {
      const inserted = callsTo(bodyAround(call), 'sprintf', 'snprintf', 'strcat', 'strncat')
        .filter((write) => write.call.start < call.start && write.args[0]?.text === command?.text)
        .flatMap((write) =>
          write.name.endsWith('cat')
            ? write.args.slice(1, 2)
            : write.call.text.includes('%s')
              ? write.args.slice(2)
              : [],
        );
      const outside = inserted.find((value) => {
        const variable = variableAt(value.field('argument') ?? value);
        return variable?.place === 'parameter' && (variable.stars > 0 || variable.isArray);
      });
      if (outside)
        yield {
          at: call,
          issue: `\`${outside.text}\` is put into the command that \`${name}\` gives to a shell, so whoever controls it can run commands.`,
        };
    }
  },
};
