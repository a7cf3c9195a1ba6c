import { catalog } from '../../src/catalog/index.ts';

const CODE = [
  'def add(item, items=[]):\n    try:\n        return eval(item)\n    except:\n        pass\n',
  'from fastapi import FastAPI\nimport time\napp = FastAPI()\n@app.get("/")\nasync def home():\n    time.sleep(1)\n',
  'function f(a) { var b = a == null; return eval(b); }\n',
  '#include <string.h>\nvoid f(char *s) { char b[4]; strcpy(b, s); }\n',
  'import requests\nimport redis\n',
  'def broken(:\n',
  `password = "${'hunter2'.repeat(3)}"\n`,
];
const LOGS = [
  'Traceback (most recent call last):\n  File "shop/main.py", line 3, in <module>\n    import x\nKeyError: 1\n',
  'native/main.c:4:3: error: implicit declaration of gets\n##[error]Process completed with exit code 1.\n',
  'FAILED tests/test_a.py::test_b - assert 1 == 2\n',
];
const FILES = [
  'shop/domain/pricing.py',
  'shop/api/quotes.py',
  'web/cart.ts',
  'native/main.c',
  'new/file.py',
  'TODO.md',
];
const FOLDERS = ['.', 'shop', 'docs/adr', 'docs/research', 'web', 'new'];
const DECISIONS = ['1', '0002', 'ADR-0001', '0002-use-httpx', 'docs/adr/0001-keep-the-domain-pure.md'];

/** Text that means something in `fullProject`, by the argument's place. The first pattern that matches counts. */
const TEXTS = [
  // Most tools need arguments of their own, so few calls would get through.
  [/^use_tool\/name/, ['list_project_commands', 'read_graph', 'search_nodes', 'read_file', 'write_file']],
  [/^use_write_tool\/name|\/tool$|tools(Used)?\//i, catalog.tools.map(({ name }) => name)],
  [/^edit_file\/path/, ['web/cart.ts']],
  [/steps\/\d\/id/, ['first', 'second', 'billing']],
  [/(old|new)Text/, ['var sum', 'prices', 'eval(', 'export']],
  [/prdPath/, ['docs/prd.md']],
  [/todoPath/, ['TODO.md', 'docs/tasks.md']],
  [/projectPath|project_path/, ['.', '.', 'web']],
  [/adrDirectory/, ['docs/adr']],
  [/researchPath/, ['docs/research', 'docs/research/clients.md']],
  [/Directory|outputPath|(_directory|scaffold_project)\/path/, FOLDERS],
  [/^manage_todos\/(id|dependencies|parent)|task_?Id/i, ['T1', 'T2']],
  [/adr(Id|Path|s|sToImplement)?(\/\d)?$|supersede|(status|adr)\/id/i, DECISIONS],
  [/paths?(\/\d)?$|fileName|files(\/\d)?$|sources/i, FILES],
  [/include(Patterns)?(\/\d)?$/, ['shop/**', '*.py', '**/*.{ts,c}']],
  [/(code|contents?|bad|good|solution)$/i, CODE],
  [/logs|logOutput|stackTrace|error/i, LOGS],
  [/language/, ['python', 'typescript', 'JavaScript', 'c', 'go']],
  [/^(search_codebase)\/pattern/, ['eval($A)', 'import $A']],
  [/patterns?(\/\d)?$/i, ['acme_[a-z]{8}', 'import', '(a+)+$', 'layered']],
  [/research\/topic/, ['clients']],
  [/category/, ['general_coding', 'general', 'fastapi_specific', 'team']],
  [/topic/, ['money', 'error_handling', 'type_hints', 'async']],
  [/expert$/, ['martin', 'bob', 'firmware']],
  [/focus/i, ['security', 'async', 'error_handling']],
  [/only/, ['practices', 'decisions', 'secrets']],
  [/(ref|since|commit)$/, ['HEAD', 'main', 'HEAD~1']],
  [/refs/, ['EVT-0001', 'DOC-0001']],
  [/environment/i, ['production', 'staging']],
  [/date|timeRange|timestamp/i, ['2026-03-02', '2026-03-02T09:00:00Z']],
  [/duration/i, ['3 weeks', '2-4 days']],
  [/capacity/, ['40h/week', '50%']],
  [/phaseId|dependencies/, ['design', 'billing']],
  [/memberId/, ['ana']],
  [/rule_id/, ['layers', 'no-orm-in-domain']],
  [/technology/i, ['fastapi', 'docker']],
  [/links/, ['https://example.com/guide']],
  [/entity(Name|Id)|names?(\/\d)?$|from$|to$/i, ['Ada', 'billing', 'orders']],
  [/./, ['httpx', 'Use PostgreSQL instead of MongoDB', 'review the code and list the decisions', 'billing', 'owns']],
];

const RULES = [
  { id: 'no-requests', 'forbid-import': ['requests'] },
  { id: 'tiers', layers: ['shop/api', 'shop/domain'], message: 'Downwards only.' },
  { id: 'no-eval', in: 'web/**', 'forbid-pattern': 'eval($A)', language: 'typescript', fix: '$A' },
  { id: 'no-todo', 'forbid-text': 'TODO', severity: 'critical' },
  { id: 'runtime', 'require-dependency': { python: '>=3.12' } },
  { id: 'old', name: 'No print', pattern: 'print\\(', severity: 'error', message: 'Log instead.' },
];

/** Objects for the places whose schema says nothing of their fields. */
const OBJECTS = [
  [/(\/|adr|pattern)rules\/\d$/i, RULES],
  [/changes$/, [{ current_firings: 170 }, { systems: { elements: 'ok' } }, { pending: null }, { 'systems.fan': 'ok' }]],
  [/arguments$/, [{}, { path: 'TODO.md' }, { query: 'billing' }, { code: CODE[0] }, { paths: '$billing.files' }]],
];

export const realText = (place) => TEXTS.find(([pattern]) => pattern.test(place))[1];
export const realObjects = (place) => OBJECTS.find(([pattern]) => pattern.test(place))?.[1];

/** Text that a schema allows and a handler may not expect. The paths lead to folders that the test has made. */
export const ODD_TEXT = [
  ...['', ' ', '\n', 'a\r\nb', '\0', '\ud800', '日本語 🙂', 'İß', 'x'.repeat(300), 'a b\n'.repeat(12_000)],
  ...['__proto__', 'constructor', 'null', '0', '-1', '1e999', '0000-00-00', '99999999999999 weeks'],
  ...['(', '[', '*', '**', '!', '\\', '%', '{a,b', '$&', '$a.b', '{{code}}', '"', '# a: b', '```', '-->', '--help'],
  ...['.', '..', '../outside', '../outside/new.md', 'link', 'link/kept.md', 'link/new.md', '~/new.md', 'C:\\new.md'],
  ...['.git/config', '.bylaw', 'shop', 'TODO.md', 'TODO.md/new.md', 'missing.py', 'loop', 'image.png'],
];

export const ODD_NUMBERS = [0, 1, 2, -1, 0.5, 100, 2 ** 31, Number.MAX_SAFE_INTEGER, 1e308];

export const WRONG_VALUES = [null, true, 7, 'text', '[', [], [null], [[]], {}, { a: { b: [] } }, { constructor: 1 }];
