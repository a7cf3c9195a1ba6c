import { expect, test } from 'vitest';
import { measureCode } from './measures.ts';

const SAME_FUNCTION = {
  python: `def grade(marks, floor: int = 0):
    """Counts the passes."""
    passed = 0

    for mark in marks:  # in any order
        if mark > floor and mark < 100:
            passed += 1
        elif mark < 0:
            return -1
    return passed
`,
  javascript: `function grade(marks, floor = 0) {
  let passed = 0;
  // In any order.
  for (const mark of marks) {
    if (mark > floor && mark < 100) {
      passed += 1;
    } else if (mark < 0) {
      return -1;
    }
  }
  return passed;
}`,
  typescript: `export const grade = (marks: number[], floor?: number): number => {
  let passed = <number>0;
  for (const mark of marks)
    if (mark > floor && mark < 100)
      passed += 1;
    else if (mark < 0)
      return -1;
  return passed;
};`,
  c: `static int *grade(const int *marks, int (*floor)(void))
{
    int passed = 0;
    while (*++marks) {
        if (*marks > floor() && *marks < 100)
            passed += 1;
        else if (*marks < 0)
            return NULL;
    }
    return box(passed);
}`,
  go: `func (s *School) grade(marks, floor Marks) int {
	passed := 0
	for _, mark := range marks {
		if mark > floor && mark < 100 {
			passed += 1
		} else if mark < 0 {
			return -1
		}
	}
	return passed
}`,
  java: `class School { int grade(int[] marks, int... floor) {
    int passed = 0;
    for (int mark : marks) {
        if (mark > floor[0] && mark < 100) {
            passed += 1;
        } else if (mark < 0) {
            return -1;
        }
    }
    return passed;
} }`,
};

test.each(Object.entries(SAME_FUNCTION))('the same function measures the same in %s', async (language, text) => {
  const expected = { name: 'grade', line: 1, parameters: ['marks', 'floor'], codeLines: 7, nesting: 2 };
  for (const saved of [text, text.replaceAll('\n', '\r\n')]) {
    const { functions, errorLine } = await measureCode({ text: saved, language });
    expect(functions).toMatchObject([{ ...expected, complexity: 5, cognitiveComplexity: 5 }]);
    expect(errorLine).toBeUndefined();
  }
});

test('methods belong to their class, and inner functions are measured apart', async () => {
  const text = `class Cart:
    @property
    def total(self, *, net=False):
        def price(item):
            return item.net if net else item.gross
        return sum(map(price, self.items))
`;
  const { functions, classes } = await measureCode({ text, language: 'python' });
  expect(classes).toEqual([{ name: 'Cart', line: 1, endLine: 6, methods: ['total'] }]);
  expect(functions).toMatchObject([
    { name: 'total', className: 'Cart', parameters: ['net'], complexity: 1 },
    { name: 'price', line: 4, complexity: 2 },
  ]);
  expect(functions[1].className).toBeUndefined();
});

test('names callbacks after their call, and reads JSX and a method without its class', async () => {
  const names = async (text) =>
    (await measureCode({ text, language: 'typescript' })).functions.map(({ name, line }) => `${name}:${line}`);
  expect(await names('app.get("/", (req: Request) => {\n  return <b>{list.map((x) => x)}</b>;\n});')).toEqual([
    'app.get callback:1',
  ]);
  expect(await names('add(item: Item): void {\n  this.items.push(item);\n}\nprivate clear() {}')).toEqual([
    'add:1',
    'clear:4',
  ]);
});

test.each([
  ['go', 'func (c *Cart[T]) total() int {\n\tswitch c.n {\n\tcase 1:\n\tcase 2:\n\tdefault:\n\t}\n}'],
  [
    'java',
    'abstract class Cart { abstract void open(); int total() { return switch (n) { case 1 -> 2; case 2 -> 3; default -> 0; }; } }',
  ],
])('a method in %s has its type, and a path for each case', async (language, text) => {
  const { functions } = await measureCode({ text, language });
  expect(functions).toMatchObject([{ name: 'total', className: 'Cart', complexity: 3, cognitiveComplexity: 1 }]);
});

test('a switch has a path for each case but reads as one choice', async () => {
  const text = 'int f(void) { switch (g()) { case 1: return 2; case 2: return 3; default: return 0; } }';
  const { functions } = await measureCode({ text, language: 'c' });
  expect(functions).toMatchObject([{ parameters: [], complexity: 3, cognitiveComplexity: 1 }]);
});

test('measures around a syntax error, and gives its line', async () => {
  const measures = await measureCode({ text: 'def fine():\n    return 1\n\nx = = 2\n', language: 'python' });
  expect(measures).toMatchObject({ functions: [{ name: 'fine' }], errorLine: 4 });
});

const GO = `type Store struct {
	rows []int
}

func (s *Store) Find(key interface{}) bool {
	query := \`if { for\` // if
	for _, row := range s.rows {
		if row > 0 && key != '{' {
			return true
		}
	}
	return false
}
`;

const JAVA = `@Table(names = {"a"})
record Store(List<? extends Row> rows) {
    static final Runnable NONE = new Runnable() {};

    @Get("/find")
    boolean find(@Param("key") String key) throws IOException {
        try {
            return key == null ? false : rows.isEmpty() || key.equals("if }");
        } catch (Exception e) {
            return false;
        }
    }
}
`;

test.each([
  ['go', GO, { name: 'Find', line: 5, endLine: 13, complexity: 4 }],
  ['java', JAVA, { name: 'find', line: 5, endLine: 12, complexity: 4 }],
])('counts the branches in the code of %s, and none in its strings or types', async (language, text, expected) => {
  for (const saved of [text, text.replaceAll('\n', '\r\n')])
    expect((await measureCode({ text: saved, language })).functions).toMatchObject([expected]);
});
