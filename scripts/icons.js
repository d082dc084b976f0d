// Draws the PNG icons from public/icon.svg. Run it after changing that file. It needs ImageMagick.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from './find-browser.js';

const rounded = readFileSync('public/icon.svg', 'utf8');
// iOS and Android's launchers cut their own corners.
const square = rounded.replace(' rx="112"', '');
const icons = [
  ['icon-180', 180, square],
  ['icon-192', 192, rounded],
  ['icon-maskable', 512, square],
];

const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage();
for (const [name, size, svg] of icons) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>body{margin:0}svg{display:block}</style>${svg}`);
  const input = await page.screenshot({ omitBackground: true });
  // With a palette, each is a fifth of the size.
  execFileSync('convert', ['-', '-strip', '+dither', '-colors', '12', `public/${name}.png`], { input });
}
await browser.close();
