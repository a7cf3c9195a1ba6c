import { expect, test } from 'vitest';
import { builtInGuide } from '../../practices/built-in.ts';
import { detectLanguage } from './detect-language.ts';

test.each([
  ['python', 'x = 1'],
  ['python', 'print("a => b");'],
  ['javascript', 'const total = items.map((item) => item.price);'],
  ['javascript', 'function add(a, b) {\n  return a + b;\n}'],
  ['typescript', 'export function add(a: number): number {\n  return a;\n}'],
  ['c', 'int main(void) {\n  char name[8];\n  gets(name);\n}'],
  ['c', 'strcpy(buffer, input);'],
  ['go', 'func main() {\n\tx := 1\n}'],
])('%s: %j', (language, code) => {
  expect(detectLanguage(code)).toBe(language);
});

test("the guide's examples are taken for their own language", () => {
  const family = (language) => language.replace('typescript', 'javascript');
  const examples = builtInGuide().flatMap(({ topics }) =>
    topics.flatMap((topic) => topic.examples.map(({ code }) => ({ code, language: topic.language }))),
  );
  expect(examples.filter(({ code, language }) => family(detectLanguage(code)) !== family(language))).toEqual([]);
});
