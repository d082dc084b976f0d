import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['src/words/english.ts'],
    testTimeout: 60_000,
    // Vitest would leave a core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
  },
});
