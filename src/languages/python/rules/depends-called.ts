import { quote, replace } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { allArguments, argument, calledName } from '../semantic/expressions.ts';
import { dependsCalls } from '../semantic/fastapi.ts';

const PROVIDER =
  /^(get_|current_|verify_|validate_|authenticate)(?!.*(dep|dependency|checker|factory|provider|guard)$)/;

export const dependsCalled: Rule = {
  name: 'depends-called',
  *check(file) {
    for (const depends of dependsCalls(file)) {
      const call = argument(depends, 'dependency', 0);
      const callee = call?.is('call') ? call.field('function') : undefined;
      if (!call || !callee) continue;
      const isBare = allArguments(call).length === 0;
      // A factory of dependencies nearly always takes arguments.
      const guess =
        isBare && PROVIDER.test(calledName(call)) && (callee.is('identifier') || calledName(call).startsWith('get_'));
      yield {
        at: call,
        issue: `${quote(call)} is called once, at import, so \`Depends\` gets its result and not the function.`,
        rewrite: isBare ? replace(call, callee.text, 'Pass the function itself') : undefined,
        when: { ask: 'givesNoCallable', reference: file.callee(call), guess },
      };
    }
  },
};
