import { expect, test } from 'vitest';
import { createProject } from './support/project.ts';

const RECORD = 'docs/adr/0001-pure-domain.md';
const record = (rule) =>
  `# 1. Keep the domain pure\n\n## Status\n\nAccepted\n\n## Decision\n\nNo storage.\n\n\`\`\`bylaw\n${rule}\n\`\`\`\n`;
const PURE = record('- id: pure\n  in: src/domain/**\n  forbid-import: sqlalchemy');
const CITED = { rule: 'pure', decision: 'adr://adr/0001-pure-domain' };

test('bylaw review exits with 1 for a breach, 0 once it is ignored, and 2 for a broken rule', () => {
  const project = createProject({ [RECORD]: PURE, 'src/domain/order.py': 'import sqlalchemy\n' });
  const review = () => project.run(['review', '--only', 'decisions', '--format', 'json']);
  const broken = review();
  expect(broken.status).toBe(1);
  expect(JSON.parse(broken.stdout).violations).toMatchObject([{ ...CITED, file: 'src/domain/order.py', line: 1 }]);

  project.write({ 'src/domain/order.py': 'import sqlalchemy  # bylaw-ignore pure: until the move\n' });
  expect(review().status).toBe(0);

  project.write({ [RECORD]: PURE.replace('forbid-import', 'forbid-imprt') });
  const { status, stdout, stderr } = review();
  expect(status).toBe(2);
  expect(stdout + stderr).toContain(`${RECORD}:14`);
  expect(stdout + stderr).toContain('Did you mean');
});

test('review_code applies the rules of a path that does not exist yet', async () => {
  const project = createProject({ [RECORD]: PURE });
  const cited = async (args) =>
    (await project.call('review_code', { code: 'import sqlalchemy\n', ...args })).violations.filter(
      ({ decision }) => decision,
    );
  expect(await cited({ filePath: 'src/domain/new.py' })).toMatchObject([CITED]);
  expect(await cited({ filePath: 'src/web/new.py' })).toEqual([]);
  expect(await cited({})).toEqual([]);
});
