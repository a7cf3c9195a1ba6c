import { listFault } from '../faults.ts';
import { anywhere, governs, splitNegated } from '../globs.ts';
import { atLine, type Kind, type Texts, texts } from '../kind.ts';
import { anyOf } from '../wording.ts';

export const forbidChange: Kind<Texts> = {
  value: texts.describe('Paths or globs that no change may touch.'),
  judges: 'change',
  describe: (value) => `No change may touch ${anyOf(value)}`,
  fault: (value) => listFault('forbid-change', value),
  paths: (value) => splitNegated(value)[0],
  concerns: (value, path) => anywhere(value)(path),
  check(value, { rule, scope, report }) {
    for (const path of scope.changed?.filter(anywhere(value)) ?? [])
      if (governs(rule, path)) report({ ...atLine(path), issue: `The change touches ${path}, which is protected.` });
  },
};
