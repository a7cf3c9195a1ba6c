import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pythonSources } from '../../bench/peers.ts';
import { scanSecrets } from '../../src/features/secrets/scan/scan.ts';

test.skipIf(!process.env.BYLAW_TEST_PEERS)(
  'five real packages give at most one false alarm in 100,000 lines',
  async () => {
    const root = await pythonSources(
      'django==5.2',
      'sqlalchemy==2.0.36',
      'fastapi==0.115.6',
      'httpx==0.28.1',
      'pydantic==2.10.4',
    );
    const alarms = [];
    let lines = 0;
    for (const path of readdirSync(root, { recursive: true }).filter((path) => path.endsWith('.py'))) {
      const text = readFileSync(join(root, path), 'utf8');
      lines += text.split('\n').length;
      alarms.push(...(await scanSecrets(text)).map(({ start, end }) => `${path}: ${text.slice(start, end)}`));
    }
    expect(lines).toBeGreaterThan(300_000);
    expect(alarms.length, alarms.join('\n')).toBeLessThanOrEqual(lines / 100_000);
  },
  180_000,
);
