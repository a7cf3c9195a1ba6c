import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonSize } from './paging.ts';

test('the size of a long text is that of its JSON', () => {
  const unit = fc.constantFrom('a', 'é', '"', '\\', '\n', '\r', '\t', '\b', '\0', '\x7f', '\u2028', '😀', '\ud800');
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1, maxLength: 4 }), (piece) => {
      const text = piece.repeat(1100);
      expect(jsonSize(text)).toBe(JSON.stringify(text).length);
    }),
  );
});
