import { globs, splitNegated } from '../globs.ts';
import { type Kind, type Texts, texts } from '../kind.ts';
import { joined } from '../wording.ts';

export const requireFile: Kind<Texts> = {
  value: texts.describe('Paths or globs that must each match a file.'),
  isMetLater: true,
  describe: (value) => `The project must have ${joined(value, 'and')}`,
  concerns: (value, path) => globs(value)(path),
  check(value, run) {
    run.examined(run.files);
    const [wanted, excepted] = splitNegated(value);
    for (const glob of run.coversRule ? wanted : []) {
      const isThere = [...run.project.files].some(globs([glob, ...excepted.map((other) => `!${other}`)]));
      if (!isThere) run.reportAtRule(`The required file ${glob} is missing.`);
    }
  },
};
