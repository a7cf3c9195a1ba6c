import * as z from 'zod';
import { plural } from '../../../core/strings.ts';
import { importLanguageOf, syntaxOf } from '../../../languages/index.ts';
import type { Kind } from '../kind.ts';

export const maxLines: Kind<number> = {
  value: z.int().min(1).describe('The most lines of a file, or with "for: function" of a function.'),
  options: ['for'],
  describe: (value, rule, place) =>
    `No ${rule.for ? 'function' : 'file'} in ${place} may be longer than ${plural(value, 'line')}`,
  fault: (_value, rule) =>
    (rule.for ?? 'function') === 'function'
      ? undefined
      : {
          key: 'for',
          problem: 'max-lines counts files or functions.',
          suggestion: 'Write "for: function", or leave it out.',
        },
  // Without `in`, a lockfile or a changelog is not what was meant.
  concerns: (_value, path, rule) =>
    (rule.for ? syntaxOf(importLanguageOf(path)) : (rule.in ?? importLanguageOf(path))) !== undefined,
  readsCode: (rule) => rule.for !== undefined,
  reads: (_value, rule) => (rule.for ? 'tree' : 'text'),
  search(value, rule, file) {
    const count = file.lines.text.replace(/\n$/, '').split('\n').length;
    const tooLong = (subject: string, lines: number): string =>
      `${subject} has ${plural(lines, 'line')}, over the limit of ${value}.`;
    if (count <= value) return [];
    if (!rule.for) return [{ ...file.atTop(tooLong('This file', count)), offence: 'length' }];
    const any = syntaxOf(file.parsed.language)?.kinds.functions.map((kind) => ({ kind })) ?? [];
    return file.findAll({ any }).flatMap((node) => {
      const { line, endLine } = file.rangeOf(node);
      const name = (node.field('name') ?? node.parent()?.field('name'))?.text() ?? '';
      const issue = tooLong(name ? `The function ${name}` : 'This function', endLine - line + 1);
      return endLine - line < value ? [] : { ...file.lines.lineRange(line), issue, offence: name };
    });
  },
};
