import { expect, test } from 'vitest';
import { createProject } from '../../../../test/support/project.ts';

const project = createProject();
const steps = (count, step) => Array.from({ length: count }, (_, index) => step(index)).join('\n');
const save = (name, table) => `function ${name}(${table}) {
  const row = { id: ${table}.id, at: clock.now() };
  db.begin();
  db.insert("${table}", row);
  audit.write("${name}", row.id, session.user.name);
  db.commit();
}\n`;
const byKind = (name, other) => `int ${name}(struct shape *s) {
  switch (s->kind) { case CIRCLE: return 1; case ${other}: return 2; }
}\n`;
const twoJobs = (link) => `class Shop:
    def add(self, item):
        check(item)
        self.items.append(item)
    def count(self):
        return len(self.items)
    def send(self, text):
        check(${link})
        self.mailer.send(text)
    def close(self):
        self.mailer.close()
`;

/** The smell, code that has it, its line and subject, and the nearest code that does not. */
const CASES = [
  [
    'long-function',
    'python',
    `def run():\n${steps(41, (n) => `    step_${n}()`)}`,
    1,
    'run',
    `def run():\n    return [\n${steps(60, (n) => `        step_${n},`)}\n]`,
  ],
  [
    'long-parameter-list',
    'python',
    'def ship(to, by, on, at, per, via): pass',
    1,
    'ship',
    'def ship(to, *, by, on, at, per, via): pass',
  ],
  [
    'long-parameter-list',
    'typescript',
    'function ship(to: A, by: A, on: A, at: A, per: A, via: A) {}',
    1,
    'ship',
    'function ship({ to, by, on, at, per, via }: Order) {}',
  ],
  [
    'deep-nesting',
    'c',
    'void scan(void) {\n for (;;)\n if (on)\n while (up)\n if (go) run();\n}',
    5,
    'scan',
    'void scan(void) { if (on) run(); else if (up) run(); else if (go) run(); else if (at) run(); }',
  ],
  [
    'deep-nesting',
    'python',
    'for a in b:\n if a:\n  for c in a:\n   if c:\n    print(c)',
    4,
    'the top level',
    'with a:\n try:\n  for c in a:\n   if c:\n    print(c)\n finally:\n  pass',
  ],
  [
    'complex-function',
    'javascript',
    `function pick(v) {\n${steps(8, (n) => `if (v.a${n} && v.b${n}) run${n}();`)}\n}`,
    1,
    'pick',
    `function pick(v) { switch (v) {\n${steps(20, (n) => `case ${n}: return run${n}();`)}\n} }`,
  ],
  [
    'duplicated-code',
    'javascript',
    save('saveUser', 'user') + save('saveOrder', 'order'),
    9,
    'saveOrder',
    `function fill(form) {\n${steps(20, (n) => `form.fields.add("f${n}", form.size + 1, form.kind);`)}\n}`,
  ],
  [
    'data-clump',
    'python',
    steps(3, (n) => `def use_${n}(street, city, code): pass`),
    1,
    'use_0',
    steps(3, (n) => `def use_${n}(scope, receive, send): pass`),
  ],
  [
    'feature-envy',
    'typescript',
    'class Bill {\n due(plan: Plan) { return plan.fee * plan.months - plan.credit; }\n}',
    2,
    'Bill.due',
    'class Bill {\n due(plan: Plan) { return new Row(plan.fee, plan.months, plan.credit); }\n}',
  ],
  [
    'repeated-switch',
    'c',
    byKind('area', 'SQUARE') + byKind('edges', 'SQUARE'),
    2,
    'area',
    byKind('area', 'SQUARE') + byKind('edges', 'LINE'),
  ],
  [
    'flag-argument',
    'javascript',
    'function show(page, raw) {\n if (raw) dump(page); else draw(page);\n}\nshow(home, true);',
    2,
    'show',
    'function show(page, verbose = false) {\n if (verbose) log(page);\n draw(page);\n}',
  ],
  [
    'magic-number',
    'python',
    'def gross(net):\n    return net * 1.19',
    2,
    'gross',
    'def wait(reply):\n    limit = 45 * 60\n    return limit if reply.status_code == 429 else limit / 1000',
  ],
  [
    'unclear-name',
    'javascript',
    'function calc(a, p, q) { return a * p - q; }',
    1,
    'calc',
    'function compare(a, b) { return a - b; }',
  ],
  ['low-cohesion', 'python', twoJobs('text'), 1, 'Shop', twoJobs('self.count()')],
  [
    'large-class',
    'javascript',
    `class All {\n${steps(21, (m) => `step${m}() {\n${steps(8, (n) => `go${m}x${n}();`)}\n}`)}\n}`,
    1,
    'All',
    `class All {\n${steps(40, (m) => `get${m}() { return this.v${m}; }`)}\n}`,
  ],
];

test.each(CASES)('%s in %s', async (rule, language, smelly, line, subject, clean) => {
  const ask = (code) => project.call('ask_martin', { code, language, storeInGraph: false });
  const { findings } = await ask(smelly);
  expect(findings).toMatchObject([{ rule, line, subject }]);
  expect(findings[0].recommendation).not.toMatch(/[{}]| {2}/);
  expect(await ask(clean)).toMatchObject({ findings: [], suggestions: [], rating: 5 });
});
