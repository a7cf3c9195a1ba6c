import { listFault } from '../faults.ts';
import { asList, globs } from '../globs.ts';
import { atLine, type Kind, type Texts, texts } from '../kind.ts';
import { anyOf } from '../wording.ts';

export const forbidFile: Kind<Texts> = {
  value: texts.describe('Paths or globs that no file may match.'),
  describe: (value, _rule, place) => `No file in ${place} may match ${anyOf(value)}`,
  fault: (value) => listFault('forbid-file', value),
  // `*.pem` forbids such a file in any folder.
  concerns: (value, path) => globs(asList(value).map((glob) => glob.replace(/^(!?)(\*[^/]+)$/, '$1**/$2')))(path),
  check(_value, run) {
    run.examined(run.files);
    for (const path of run.files) run.report({ ...atLine(path), issue: `The file ${path} is forbidden.` });
  },
};
