import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';

const RULES = `- { id: no-log, language: typescript, forbid-pattern: console.log($$$) }
- { id: no-db, in: ui, forbid-import: db }
- { id: no-marquee, in: ui, forbid-text: <marquee }
`;
const CODE = "import db from '../db/pool';\nconsole.log(db);\neval(db.text);\nlet shown = 1;\n";
const MARKUP = `<marquee>console.log(1) é 😀</marquee>
<!-- <script>console.log(2)</script> -->
<script type="application/ld+json">{ "a": console.log(3) ,, }</script>
`;

test.each([
  ['a.vue', `<script setup lang="ts" generic="T extends Set<string>">\n${CODE}</script>\n${MARKUP}`],
  ['a.svelte', `<script>\n${CODE}</script>\n${MARKUP}`],
  ['a.astro', `---\n${CODE}---\n${MARKUP}`],
  ['saved.vue', `\ufeff<script>\n${CODE}</script>\n${MARKUP}`.replaceAll('\n', '\r\n')],
])('the scripts of %s go through checks, patterns and imports, and its markup does not', async (name, text) => {
  const project = createProject({
    '.bylaw/rules/r.yaml': RULES,
    'db/pool.ts': 'export default {};\n',
    [`ui/${name}`]: text,
  });
  const { violations, skipped } = await project.call('review_project');
  expect(violations.map(({ line, rule }) => `${line} ${rule}`)).toEqual([
    '2 no-db',
    '3 no-log',
    '4 eval',
    '7 no-marquee',
  ]);
  expect(skipped).toEqual([]);
});

test("Astro's front matter may return, and its browser scripts are modules of their own", async () => {
  const page =
    "---\nconst user = Astro.locals.user;\nif (!user) return Astro.redirect('/');\n---\n<script>\nconst user = 1;\nconsole.log(user);\n</script>\n";
  const project = createProject({ '.bylaw/rules/r.yaml': RULES, 'ui/a.astro': page });
  expect(await project.call('review_project')).toMatchObject({
    violations: [{ rule: 'no-log', line: 7 }],
    skipped: [],
  });
});
