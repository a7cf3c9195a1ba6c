import { abbreviate } from '../../../core/strings.ts';
import type { ParsedFile } from '../../language.ts';
import type { TreeRule } from '../../tree-rule.ts';
import { nodesWith } from '../../tree-rule.ts';
import { builtText, comesFromCaller, isEscaped } from '../expressions.ts';

export const htmlInjection: TreeRule<ParsedFile> = {
  name: 'html-injection',
  *check(file) {
    for (const assignment of nodesWith(
      file,
      ['assignment_expression', 'augmented_assignment_expression'],
      /\.(inner|outer)HTML\b/,
    )) {
      const [target, value] = [assignment.field('left')?.field('property'), assignment.field('right')];
      if (!target || !value || !/^(inner|outer)HTML$/.test(target.text)) continue;
      // A value that is named as markup, or rendered by a function, is meant to be HTML.
      const hole = builtText(value).holes.find(
        (found) =>
          !/html|markup|svg|template|render/i.test(found.value.text) &&
          !isEscaped(found.value) &&
          (comesFromCaller(found.value) || /\blocation\.|\.value$/.test(found.value.text)),
      );
      if (hole)
        yield {
          at: assignment,
          issue: `\`${abbreviate(hole.value.text, 40)}\` goes into \`${target.text}\` unescaped, so any markup in it runs.`,
        };
    }
  },
};
