import { cpSync } from 'node:fs';
import { packagePath } from '../../src/core/package.ts';
import { createProject, formatFixture } from './project.ts';

const FILES = {
  '.bylaw/config.yaml': 'version: 1\nexclude: [vendor]\nrules:\n  missing-type-hints: off\n',
  '.bylaw/baseline.json': formatFixture('baseline-v1.json'),
  '.bylaw/deployments.jsonl': formatFixture('deployments-v1.jsonl'),
  '.bylaw/experts/firmware.md': formatFixture('expert-v1.md'),
  '.bylaw/memory.jsonl': formatFixture('memory-v1.jsonl'),
  '.bylaw/plan.yaml': formatFixture('plan-v1.yaml'),
  '.bylaw/practices/money.yaml': formatFixture('practice-v1.yaml'),
  '.bylaw/rules/api.yaml': formatFixture('rules-v1.yaml').replace('src/domain', 'shop/domain'),
  '.bylaw/secrets.yaml': formatFixture('secrets-v1.yaml').replace('enabled: true', 'enabled: false'),
  '.bylaw/votes.yaml': formatFixture('votes-v1.yaml'),
  '.env.example': 'DATABASE_URL=postgresql://localhost/shop\nPORT=8000\n',
  Dockerfile: 'FROM python:3.12-slim\nEXPOSE 8000\nCMD ["uvicorn", "shop.main:app"]\n',
  'TODO.md': `# Tasks

## Billing (3 weeks)

- [x] Keep the domain pure <!-- task-id: T1 --> <!-- adr: 0001 -->
- [ ] Deploy the invoices (depends on: T1) <!-- task-id: T2 -->
  - Priority: high
`,
  'docs/prd.md':
    '# Shop\n\n## Storage\n\n- Orders must be stored in PostgreSQL.\n- Pages must load within 200 ms for 1,000 users.\n',
  'docs/research/clients.md': `# HTTP clients

Status: done
Date: 2026-02-03

## Findings

- httpx pools its connections, as ADR-0002 assumes.

## Questions

- [ ] Does it retry?
`,
  'native/main.c': '#include <stdio.h>\nint main(void) {\n  char name[8];\n  gets(name);\n  return 0;\n}\n',
  'web/package.json': '{\n  "name": "web",\n  "dependencies": { "react": "^19.0.0" }\n}\n',
  'web/cart.ts': 'export function total(prices: number[]) {\n  var sum = 0;\n  return eval("sum");\n}\n',
};

/** A committed project with code in three languages and a file of each format that Bylaw reads. */
export function fullProject(access = {}) {
  const project = createProject({}, access);
  for (const example of ['shop', 'knowledge-base']) {
    cpSync(packagePath('examples', example), project.root, { recursive: true });
  }
  project.write(FILES);
  project.commit('Open the shop');
  return project;
}
