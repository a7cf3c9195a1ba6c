import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';

const PRD = `# Shop

A shop for search engine enthusiasts.

## Requirements

- Orders must be stored in PostgreSQL.
- Customers sign in with their company's SSO.
- The logo is blue.

Pages must load within 200 ms.

## Out of scope

- Payments by credit card.
`;

test('drafts a record for each concern, quoting its requirements, and only once', async () => {
  const project = createProject({ 'docs/prd_v1.md': PRD });
  const { adrs } = await project.call('generate_adrs_from_prd', { prdPath: 'docs/prd_v1.md', outputDirectory: 'adr' });
  expect(adrs.map(({ title, status, requirements }) => [title, status, requirements.map(({ line }) => line)])).toEqual([
    ['Use PostgreSQL for data storage', 'proposed', [7]],
    ['Choose an approach to authentication and access control', 'proposed', [8]],
    ['Choose an approach to performance and scale', 'proposed', [11]],
  ]);
  expect(project.read(adrs[2].path)).toContain('> Pages must load within 200 ms. (line 11)');
  project.write({ [adrs[1].path]: project.read(adrs[1].path).replace(adrs[1].title, 'Use Keycloak') });
  expect(await project.call('generate_adrs_from_prd', { prdPath: 'docs/prd_v1.md' })).toMatchObject({
    adrs: [],
    existing: { length: 3 },
  });
});
