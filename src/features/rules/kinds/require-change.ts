import { plural } from '../../../core/strings.ts';
import { globs, governs } from '../globs.ts';
import { atLine, type Kind, type Texts, texts } from '../kind.ts';
import { anyOf } from '../wording.ts';

export const requireChange: Kind<Texts> = {
  value: texts.describe('Paths or globs, of which a change that touches "in" must touch one.'),
  judges: 'change',
  isMetLater: true,
  describe: (value, _rule, place) => `A change to ${place} must also touch ${anyOf(value)}`,
  check(value, { rule, scope: { changed = [] }, report }) {
    const [first, ...others] = changed.filter((path) => governs(rule, path));
    if (!first || changed.some(globs(value))) return;
    const more = others.length > 0 ? ` and ${plural(others.length, 'other file')}` : '';
    report({ ...atLine(first), issue: `The change touches ${first}${more}, but not ${anyOf(value)}.` });
  },
};
