import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,test}/**/*.test.ts'],
    exclude: ['test/fixtures/**'],
    globalSetup: ['test/support/build.ts', 'test/support/no-model.ts', 'test/support/exercised.ts'],
    setupFiles: 'test/support/environment.ts',
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    // Nothing here is a speed test, so a busy machine must not fail one.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
