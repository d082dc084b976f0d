import { defineConfig } from '@playwright/test';
import chromium from '../../playwright.config.ts';

export default defineConfig({ ...chromium, testDir: '.', workers: 1 });
