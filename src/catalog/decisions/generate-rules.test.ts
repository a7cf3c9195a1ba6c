import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';

const CODE = {
  'requirements.txt': 'pymongo==4.6\nfastapi\n',
  'shop/domain/order.py': 'import sqlalchemy\nfrom shop.web import views\n',
  'shop/web/views.py': 'import requests\nprint(1)\n',
  'shop/storage/orders.py': 'import sqlalchemy\n',
};
const propose = (decision, more = {}) =>
  createProject({ ...CODE, 'adr/0001-a.md': record('A', { decision, ...more }) }).call('generate_rules', {
    source: 'adrs',
  });

test.each([
  ['We will use PostgreSQL instead of MongoDB.', 'no-mongodb 1'],
  ['We chose Postgres over MySQL and MongoDB for orders.', 'no-mysql 0, no-mongodb 1'],
  ['We use the standard library instead of Celery.', 'no-celery 0'],
  ['PostgreSQL was chosen over MongoDB.', 'no-mongodb 1'],
  ['Rather than Flask, we use FastAPI.', 'no-flask 0'],
  ['We will migrate from MongoDB to PostgreSQL.', 'no-mongodb 1'],
  ['Replace `requests` with `httpx`.', 'no-requests 0, no-requests-imports 1'],
  ['We do not use the following:\n\n- Celery\n- Redis', 'no-celery 0, no-redis 0'],
  ['Do not use SQLAlchemy in the domain layer.', 'domain-no-sqlalchemy 1'],
  ['The domain layer must not import the web layer or SQLAlchemy.', 'domain-no-web-sqlalchemy 2'],
  ['Code in `shop/domain` must never depend on `shop.web`.', 'domain-no-web 1'],
  ['Only `shop/storage` may import SQLAlchemy.', 'sqlalchemy-only-in-storage 1'],
  ['`shop/web` and `shop/storage` must not import each other.', 'web-storage-are-independent 0'],
  ['The layers are web → domain.', 'layers-web-domain 1'],
  ['Circular imports are not allowed. Never use `print()`.', 'no-import-cycles 0, no-print 1'],
  ['All file names are snake_case.', 'snake-case-file-names 0'],
])('reads %j', async (decision, expected) => {
  const { rules } = await propose(decision);
  expect(rules.map(({ rule, violations }) => `${rule.id} ${violations}`).join(', ')).toBe(expected);
  expect(rules[0]).toMatchObject({ adr: '0001-a', line: expect.any(Number) });
  expect(decision).toContain(rules[0].quote);
});

test.each([
  'We considered MongoDB and MySQL. We use PostgreSQL.',
  'Chosen option: "PostgreSQL", because we want joins rather than MongoDB documents.',
  'We will not replace MongoDB with PostgreSQL.',
  'We rejected using MongoDB instead of PostgreSQL.',
  'We could use MySQL instead of PostgreSQL.',
  'If load grows, we will use Kafka instead of RabbitMQ.',
  'We do not use Redis for sessions.',
  'Do not use `requests` directly.',
  'We use GraphQL over Kafka.',
  'We will replace Django Admin with FastAPI views.',
  'We use Redis instead of MongoDB for sessions.',
  'The billing layer must not import the web layer.',
  'We keep it.\n\n### Rejected alternatives\n\nUse MongoDB instead of PostgreSQL.',
  'The options:\n\n- MongoDB instead of PostgreSQL',
])('finds no rule in %j', async (decision) => {
  expect(await propose(decision, { context: 'Some want MySQL instead of SQLite.' })).toMatchObject({
    rules: [],
    unchecked: ['0001-a'],
  });
});

test('a retired record gives no rule', async () => {
  expect((await propose('Use PostgreSQL instead of MongoDB.', { status: 'Rejected' })).rules).toEqual([]);
});

test('proposes what the code does without exception', async () => {
  const users = Object.fromEntries(
    [...'abcdefghij'].map((name) => [`src/web/${name}-page.ts`, "import '../core/db.ts';\n"]),
  );
  const project = createProject({ ...users, 'src/core/db.ts': '' });
  const proposed = async () =>
    (await project.call('generate_rules', { source: 'patterns' })).rules.map(({ rule }) => rule.id);
  expect(await proposed()).toEqual(['no-import-cycles', 'core-stays-below', 'src-file-names']);
  project.write({ 'src/core/db.ts': "import '../web/a-page.ts';\n", 'src/web/OddOne.ts': '' });
  expect(await proposed()).toEqual([]);
});
