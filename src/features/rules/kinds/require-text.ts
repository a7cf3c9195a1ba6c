import { compileRegex } from '../../../core/regex.ts';
import { regexFault } from '../faults.ts';
import { type Kind, text } from '../kind.ts';

export const requireText: Kind<string> = {
  value: text.describe('A regular expression that each file must match.'),
  describe: (value, _rule, place) => `Each file in ${place} must match /${value}/`,
  fault: (value) => regexFault('require-text', value),
  reads: () => 'text',
  search: (value, _rule, file) =>
    compileRegex(value).test(file.lines.text)
      ? []
      : [file.atTop(`Nothing in this file matches the required /${value}/.`)],
};
