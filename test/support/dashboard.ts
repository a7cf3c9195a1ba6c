import { onTestFinished } from 'vitest';
import { startDashboard } from '../../bench/browser.ts';
import { reviewProject } from '../../src/features/review/project/review-project.ts';
import { createProject } from './project.ts';

export const record = (title, status, date, body = 'So be it.') =>
  `# ${title}\n\nDate: ${date}\n\n## Status\n\n${status}\n\n## Decision\n\n${body}\n`;

const PURE_DOMAIN = `The domain is **plain Python**. See [the queue](0003-queue.md).

\`\`\`bylaw
- id: domain-is-pure
  in: shop/domain/**
  forbid-import: [shop/web/**]
  severity: critical
  message: Pass the value in.
\`\`\``;

/** A project with something on every page, and one import that breaks a rule. */
export async function createShop(more = {}) {
  const project = createProject({
    'AGENTS.md': '# Shop\n\n- Keep each function to one job.\n',
    'pyproject.toml': '[project]\nname = "shop"\ndependencies = ["fastapi"]\n',
    'shop/web/views.py': 'from shop.domain.order import total\n\nTAX = 2\nPRICE = total\n',
    'shop/domain/order.py': '"""Orders."""\n\nfrom shop.web.views import TAX\n\ntotal = 10 * TAX\n',
    'shop/store/rows.py':
      'from shop.domain.order import total\n\n\ndef _rows(found: list = []) -> list:\n    return [*found, total]\n',
    'docs/adr/0001-one-layer.md': record('1. Keep one layer', 'Superseded by [2](0002-pure-domain.md)', '2024-03-01'),
    'docs/adr/0002-pure-domain.md': record('2. Keep the domain pure', 'Accepted', '2025-06-10', PURE_DOMAIN),
    'docs/adr/0003-queue.md': record('3. Add a queue', 'Proposed', '2025-01-05', 'Invoices wait in line.'),
    'TODO.md':
      '## Now\n\n- [x] Write the record\n- [ ] Move the tax <!-- task-id: T2 --> <!-- adr: 2 -->\n- [ ] Release (depends on: T2)\n',
    ...more,
  });
  await project.call('create_entities', {
    entities: [
      { name: 'Rounding', entityType: 'lesson', observations: ['Round once, at the end, as ADR-2 says.'] },
      { name: 'Billing', entityType: 'component', observations: ['It runs at night.'] },
    ],
  });
  await project.call('create_relations', {
    relations: [{ from: 'Billing', to: 'Rounding', relationType: 'depends_on' }],
  });
  return project;
}

/** The project's dashboard, until the test ends. */
export async function serve(project, env, port) {
  const running = await startDashboard(project.root, env, port);
  onTestFinished(running.stop);
  return running;
}

const withRule = (rule) => `So be it.\n\n\`\`\`bylaw\n- ${rule}\n\`\`\``;
const RULES = {
  kept: 'in: shop/web/**, forbid-import: redis',
  broken: `in: shop/domain/**, forbid-import: shop/web/**, severity: critical, message: Pass the value in., examples: { bad: { path: shop/domain/a.py, text: 'import shop.web.views' } }`,
  baselined: 'in: shop/store/**, forbid-import: shop/domain/**',
  stale: 'in: shop/gone/**, forbid-import: redis',
  off: 'in: shop/web/**, forbid-import: shop/domain/**',
  unchecked: 'in: shop/huge/**, forbid-text: TODO',
  invalid: 'in: shop/**, forbid-imprt: redis',
};

/** A rule in each state, named after it, each in a record of that name. `addInvalid` adds the one that stops a review. */
export async function createStates(more = {}) {
  const [invalid, ...others] = Object.entries(RULES)
    .map(([id, rule], index) => [
      `docs/adr/${index + 1}-${id}.md`,
      record(`${index + 1}. Is ${id}`, 'Accepted', `2025-01-0${index + 1}`, withRule(`{ id: ${id}, ${rule} }`)),
    ])
    .reverse();
  const project = createProject({
    ...Object.fromEntries(others.filter(([path]) => path.includes('baselined'))),
    'shop/web/views.py': 'from shop.domain.order import total\n\nTAX = total\n',
    'shop/domain/order.py': 'total = 10\n',
    'shop/store/rows.py': 'from shop.domain.order import total\n\nROWS = [total]\n',
  });
  await reviewProject(project.workspace, { updateBaseline: true });
  project.write({
    ...Object.fromEntries(others),
    '.bylaw/config.yaml': "rules: { 'off': 'off' }\n",
    'shop/domain/tax.py': 'from shop.web.views import TAX\n\nDUE = TAX\n',
    'shop/huge/data.py': '# A line.\n'.repeat(600_000),
    ...more,
  });
  return { ...project, addInvalid: () => project.write(Object.fromEntries([invalid])) };
}
