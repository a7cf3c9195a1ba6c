import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from './layout.ts';
import { chooseLines, edgeKey } from './lines.ts';

const IDS = ['.', 'constructor', '__proto__', 'a', 'a/b', 'c', 'd', 'e'];
const edge = (from, to, isBroken = false) => ({ from, to, imports: 1, violations: isBroken ? [{}] : [] });

const graphs = fc.uniqueArray(
  fc
    .tuple(fc.constantFrom(...IDS), fc.constantFrom(...IDS), fc.nat(4))
    .filter(([from, to]) => from !== to)
    .map(([from, to, chance]) => edge(from, to, chance === 0)),
  { selector: edgeKey, maxLength: 25, size: 'max' },
);

test('an implied import has no line, and in a cycle the forbidden one runs backward', () => {
  const lines = chooseLines([edge('c', 'a', true), edge('a', 'b'), edge('b', 'c'), edge('a', 'c')]);
  expect(lines.map(({ edge: { from, to }, isBackward }) => `${from}${isBackward ? '^' : '>'}${to}`)).toEqual([
    'c^a',
    'a>b',
    'b>c',
  ]);
});

test('every forbidden import is drawn, every other can be followed along the lines, and no boxes overlap', () => {
  fc.assert(
    fc.property(graphs, (edges) => {
      const { boxes, paths } = layOut(IDS, edges);
      const drawn = edges.filter((each) => paths.has(edgeKey(each)));
      for (const each of edges) {
        if (each.violations.length > 0) expect(drawn).toContain(each);
        const reached = new Set([each.from]);
        for (const id of reached) for (const { to } of drawn.filter(({ from }) => from === id)) reached.add(to);
        expect(reached).toContain(each.to);
      }
      expect([...paths.values()].join()).not.toContain('NaN');
      const all = [...boxes.values()];
      const overlap = (a, b) => a !== b && a.y === b.y && Math.abs(a.x - b.x) < (a.width + b.width) / 2;
      expect(all.filter((a) => all.some((b) => overlap(a, b)))).toEqual([]);
    }),
  );
});
