import type { ParsedFile } from '../../language.ts';
import type { TreeRule } from '../../tree-rule.ts';
import { nodesWith } from '../../tree-rule.ts';

const TURNS_OFF = /^rejectUnauthorized:\s*false$|^process\.env\W+NODE_TLS_REJECT_UNAUTHORIZED\W*=\s*['"]?0['"]?$/;

export const tlsVerificationDisabled: TreeRule<ParsedFile> = {
  name: 'tls-verification-disabled',
  *check(file) {
    for (const node of nodesWith(
      file,
      ['pair', 'assignment_expression'],
      /rejectUnauthorized|NODE_TLS_REJECT_UNAUTHORIZED/,
    )) {
      // Behind a condition, it is a choice that the program's user made.
      if (
        !TURNS_OFF.test(node.text) ||
        node.closest('if_statement', 'ternary_expression', 'binary_expression', 'switch_case')
      )
        continue;
      yield {
        at: node,
        issue: 'Certificates are not checked, so anyone on the network path can read or alter the traffic.',
      };
    }
  },
};
