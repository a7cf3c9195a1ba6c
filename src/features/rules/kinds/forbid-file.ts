import { listFault } from '../faults.ts';
import { anywhere } from '../globs.ts';
import { atLine, type Kind, type Texts, texts } from '../kind.ts';
import { anyOf } from '../wording.ts';

export const forbidFile: Kind<Texts> = {
  value: texts.describe('Paths or globs that no file may match.'),
  describe: (value, _rule, place) => `No file in ${place} may match ${anyOf(value)}`,
  fault: (value) => listFault('forbid-file', value),
  concerns: (value, path) => anywhere(value)(path),
  check(_value, run) {
    run.examined(run.files);
    for (const path of run.files) run.report({ ...atLine(path), issue: `The file ${path} is forbidden.` });
  },
};
