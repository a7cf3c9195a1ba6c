import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits, Lines } from './lines.ts';

test('offsets and positions agree, with any line ending and with emoji', () => {
  const pieces = fc.array(fc.constantFrom('a', 'é', '😀', '\n', '\r\n'));
  fc.assert(
    fc.property(pieces, pieces, (before, after) => {
      const lines = new Lines([...before, ...after].join(''));
      const offset = before.join('').length;
      const lastBreak = before.findLastIndex((piece) => piece.endsWith('\n'));
      const position = {
        line: before.filter((piece) => piece.endsWith('\n')).length + 1,
        column: before.length - lastBreak,
      };
      expect(lines.position(offset)).toEqual(position);
      expect(lines.offset(position.line, position.column)).toBe(offset);
    }),
  );
});

test('an edit takes the line ending of its file', () => {
  const edit = { line: 2, column: 2, endLine: 2, endColumn: 3, text: 'x\ny' };
  expect(applyEdits(new Lines('a\r\n😀b\r\nc\n'), [edit])).toBe('a\r\n😀x\r\ny\r\nc\n');
});
