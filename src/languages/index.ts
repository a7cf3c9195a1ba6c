import { extname } from 'node:path';

const EXTENSIONS = {
  python: ['.py', '.pyi', '.pyw'],
  javascript: ['.js', '.jsx', '.mjs', '.cjs'],
  typescript: ['.ts', '.tsx', '.mts', '.cts'],
  c: ['.c', '.h'],
  cpp: ['.cc', '.cpp', '.cxx', '.hh', '.hpp', '.hxx'],
  go: ['.go'],
  java: ['.java'],
} as const;

export type Language = keyof typeof EXTENSIONS;

const LANGUAGES = Object.keys(EXTENSIONS) as Language[];
const BY_EXTENSION = new Map<string, Language>(
  LANGUAGES.flatMap((language) => EXTENSIONS[language].map((extension) => [extension, language] as const)),
);
const NICKNAMES: Record<string, Language> = { python3: 'python', node: 'javascript', 'c++': 'cpp', golang: 'go' };

export function languageOfFile(path: string): Language | undefined {
  return BY_EXTENSION.get(extname(path).toLowerCase());
}

/** The language that people mean by "Python", "py", "tsx" or "C++". */
export function languageNamed(name: string): Language | undefined {
  const lower = name.trim().toLowerCase();
  const nickname = Object.hasOwn(NICKNAMES, lower) ? NICKNAMES[lower] : undefined;
  return LANGUAGES.find((language) => language === lower) ?? nickname ?? BY_EXTENSION.get(`.${lower}`);
}

/** The usual extension of a language's files. */
export function extensionOf(language: Language): string {
  return EXTENSIONS[language][0];
}

const TEST_PATH =
  /(^|\/)(tests?|__tests__|spec|e2e|[\w-]+_tests?)\/|(^|\/)(test_[^/]*|tests|conftest)\.\w+$|[._-](test|spec)\.\w+$/i;

/** Whether a project path holds tests, by the conventions of the common test runners. */
export function isTestFile(path: string): boolean {
  return TEST_PATH.test(path);
}

/** Whether a project path is input to tests. Such code is often wrong on purpose, and never runs as part of the program. */
export function isTestData(path: string): boolean {
  return (
    /(^|\/)(test[-_]?(data|files)|__fixtures__)\//.test(path) ||
    /(^|\/)(tests?|__tests__)\/(.*\/)?([\w-]*data|fixtures?|samples)\//i.test(path)
  );
}
