import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['test/compat/*.check.ts'], testTimeout: 300_000 } });
