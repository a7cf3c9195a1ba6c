import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { technologyNamed } from '../../features/inventory/technologies.ts';
import { concerns } from '../../features/planning/concerns.ts';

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
    ['Choose an approach to single sign-on', 'proposed', [8]],
    ['Choose an approach to performance and scale', 'proposed', [11]],
  ]);
  expect(project.read(adrs[2].path)).toContain('> Pages must load within 200 ms. (line 11)');
  project.write({ [adrs[1].path]: project.read(adrs[1].path).replace(adrs[1].title, 'Use Keycloak') });
  expect(await project.call('generate_adrs_from_prd', { prdPath: 'docs/prd_v1.md' })).toMatchObject({
    adrs: [],
    existing: { length: 3 },
  });
});

const CLINIC = `# Clinic bookings

## Goals

- Fewer missed visits.

## Functional requirements

| ID | Requirement | Priority |
| --- | --- | --- |
| F1 | Patients get a reminder the day before. Failed ones are retried. | P0 |
| F2 | A visit can be moved to a later day | P3 |

### Search

- By a doctor's name

**Not included:**

- Reminders by email
- Payments

## Open questions

- Must we encrypt the notes?
`;

test('accounts for every requirement with a task, weighs the options, and keeps out the non-goals', async () => {
  const project = createProject({ 'prd.md': CLINIC, 'requirements.txt': 'celery\n' });
  const draft = (more) => project.call('generate_adrs_from_prd', { prdPath: 'prd.md', ...more });
  await draft({ generateTodos: false });
  expect(project.workspace.stat('TODO.md')).toBeUndefined();
  await draft();
  const { requirements, nonGoals, otherSections, existing } = await draft();
  const about = (concern) => expect.stringContaining(concern);
  expect(requirements).toMatchObject([
    { line: 11, adr: about('notifications'), otherAdrs: [about('background-work')] },
    { line: 12, adr: null },
    { line: 16, adr: about('search') },
  ]);
  expect([nonGoals.map(({ line }) => line), otherSections]).toEqual([
    [20, 21],
    ['Goals', 'Open questions'],
  ]);

  const [work, notifications] = existing.map(({ path }) => project.read(path));
  expect(work).toMatch(/A task queue with a broker\. For: .* Against: .* The project has Celery \(requirements.txt:1/);
  expect(notifications).toContain('> Reminders by email (line 20)');
  expect(notifications).not.toContain('SMTP');
  const { todos } = await project.call('manage_todos', { action: 'list', limit: 10 });
  expect(todos).toHaveLength(6);
  expect(requirements.map(({ task }) => todos.find(({ id }) => id === task))).toMatchObject([
    { priority: 'high', blockedBy: { length: 2 } },
    { priority: 'low', blockedBy: [] },
    { blockedBy: [about('decide-')] },
  ]);
});

test('every technology of an option is known', () => {
  const named = concerns().flatMap(({ options }) => options.flatMap(({ technologies }) => technologies));
  expect(named.filter((name) => technologyNamed(name)?.name !== name)).toEqual([]);
});
