import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  forbidOnly: true,
  // A test often waits for a timer or a slow wifi, so it takes four to keep two cores busy.
  workers: 4,
  reporter: 'list',
});
