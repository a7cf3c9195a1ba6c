import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { afterAll, expect, inject } from 'vitest';
import './record-requests.cjs';

fc.configureGlobal({ seed: 20_261, numRuns: 100 });

// Tests must not see, or leave traces in, the settings and folders of whoever runs them.
const inherited =
  /^(BYLAW_(?!TEST_)|OLLAMA_|OPENAI_|HF_|GIT_|BEST_PRACTICES_FILE$|PROJECT_PATH$|ADR_DIRECTORY$|MEMORY_FILE_PATH$|LOG_LEVEL$|(NO|FORCE)_COLOR$)/;
for (const name of Object.keys(process.env).filter((name) => inherited.test(name))) delete process.env[name];

// Node reads these at every start, which triples its time. Only the peers are fetched from a registry.
if (!/[\\/]test[\\/]peers[\\/]/.test(expect.getState().testPath)) delete process.env.NODE_EXTRA_CA_CERTS;

// The sweep reaches everything but cannot know a right answer, so its requests do not count as tests.
const isSweep = /[\\/]test[\\/]sweep[\\/]/.test(expect.getState().testPath);
const recorder = fileURLToPath(new URL('record-requests.cjs', import.meta.url));

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'bylaw-test-')));
Object.assign(process.env, {
  TMPDIR: scratch,
  XDG_CACHE_HOME: join(scratch, 'cache'),
  XDG_STATE_HOME: join(scratch, 'state'),
  // History is written after a delay, which could outlast the scratch folder.
  BYLAW_HISTORY_DAYS: '0',
  BYLAW_RESIDENT: 'off',
  GIT_CONFIG_GLOBAL: join(scratch, 'gitconfig'),
  GIT_CONFIG_NOSYSTEM: '1',
  HF_ENDPOINT: `http://${inject('noModelHost')}`,
  OLLAMA_HOST: inject('noModelHost'),
  BYLAW_TEST_REQUESTS: isSweep ? '' : inject('requestsFile'),
  NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(recorder)}`,
});

afterAll(() => {
  process.env.TMPDIR = join(scratch, '..');
  rmSync(scratch, { recursive: true, force: true });
});
