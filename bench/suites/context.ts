import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TIMESTAMP_GRAIN_MS } from '../../src/core/workspace/stamps.ts';
import { startServer } from '../client.ts';
import { BYLAW, type Comparison, medianOf, scratchFolder, timed } from '../measure.ts';
import { warmReviewCode } from './review-code.ts';

const RECORDS = 1000;
const MODULES = 100;

/** A record of about 2 kB. Every other one has a rule, so five rules govern each module. */
function record(number: number): string {
  const module = `shop/part${(number >> 1) % MODULES}`;
  const context = `Orders pass through \`${module}\`, and the team has weighed several ways to store them. `.repeat(18);
  const rules = `\n\`\`\`bylaw\n- id: rule-${number}\n  in: ${module}/**\n  forbid-import: [pymongo, legacy${number}]\n\`\`\`\n`;
  return `# ${number}. Keep storage choice ${number} out of the domain

Date: 2024-01-05

## Status

Accepted

## Context

${context}

## Decision

Code in \`${module}\` must not import \`legacy${number}\`. It goes through a repository.

## Consequences

Storage can change without touching it.
${number % 2 === 0 ? rules : ''}`;
}

function createProject(): string {
  const root = scratchFolder();
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  for (let number = 1; number <= RECORDS; number++)
    write(`docs/adr/${String(number).padStart(4, '0')}-choice.md`, record(number));
  for (let module = 0; module < MODULES; module++)
    write(`shop/part${module}/orders.py`, 'import pymongo\n\nclient = pymongo.MongoClient()\n');
  return root;
}

export async function context(): Promise<Comparison[]> {
  const { client, call } = await startServer([BYLAW, 'serve', '--root', createProject()]);
  // Files written a moment ago are read again on every request, which is not the usual state of a project.
  await sleep(TIMESTAMP_GRAIN_MS);
  const ask = (round: number): Promise<number> =>
    timed(async () => {
      const result = await call('get_architectural_context', { filePath: `shop/part${round % 10}/orders.py` });
      if (!JSON.stringify(result).includes('"rule":"rule-')) throw new Error('The violations were not found.');
    });
  await medianOf(20, ask);
  const ours = await medianOf(31, ask);
  await client.close();
  return [
    {
      what: 'Warm `get_architectural_context`, 1,000 ADRs with 500 rules',
      unit: 'ms',
      ours,
      peer: 'warm `review_code`',
      theirs: await warmReviewCode(),
      atMost: 5,
    },
  ];
}
