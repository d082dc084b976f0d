import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/**/*.test.ts'], setupFiles: ['src/words/english.ts'], testTimeout: 60_000 },
});
