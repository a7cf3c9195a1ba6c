import { languageFault } from '../faults.ts';
import { type Kind, type Pattern, pattern } from '../kind.ts';
import { showPattern } from '../wording.ts';

export const requirePattern: Kind<Pattern> = {
  value: pattern.describe('An ast-grep pattern or rule that must match.'),
  options: ['language', 'for'],
  describe: (value, rule, place) =>
    `Each ${rule.for ? `match of ${showPattern(rule.for)}` : 'file'} in ${place} must hold ${showPattern(value)}`,
  fault: (_value, rule) => languageFault('require-pattern', rule),
  patterns: (value, rule) => (rule.for ? [value, rule.for] : [value]),
  reads: () => 'tree',
  search(value, rule, file) {
    const lack = `holds no match of the required ${showPattern(value)}.`;
    if (!rule.for) return file.findAll(value).length > 0 ? [] : [file.atTop(`This file ${lack}`)];
    return file
      .findAll(rule.for)
      .filter((match) => !file.holds(match, value))
      .map((match) => ({ ...file.rangeOf(match), issue: `${file.quote(match)} ${lack}` }));
  },
};
