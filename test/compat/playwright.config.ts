import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config.ts';

export default defineConfig({ ...usual, testDir: '.', workers: 1 });
