import { countBefore } from '../../../core/syntax/tree.ts';
import type { Refinement } from '../rule.ts';
import { positional } from '../semantic/expressions.ts';
import { isClientInput } from '../semantic/fastapi.ts';
import { isFromCaller, originsOf } from '../semantic/flow.ts';
import { isChecked } from '../semantic/guards.ts';

/** Tools that run code on purpose pass a namespace, or a string that they made themselves. */
export const dynamicCode: Refinement = {
  codes: ['S102', 'S307'],
  judge(file, at) {
    const call = file.calls[countBefore(file.calls, at.start)];
    const [code, namespace] = call ? positional(call) : [];
    if (!code) return 'drop';
    const origins = originsOf(file, code).filter((origin) => !isChecked(file, origin, code));
    if (origins.some(({ binding, node }) => isClientInput(file, binding) || node.text.startsWith('input(')))
      return 'critical';
    if (!origins.some((origin) => isFromCaller(origin))) return 'drop';
    // Whoever writes the settings can run code anyway.
    return namespace || /(^|\/)(settings|config)\.py$/.test(file.path) ? 'nice-to-have' : 'keep';
  },
};
