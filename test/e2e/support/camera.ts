import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Locator } from '@playwright/test';
import { qrModules } from '../../../src/ui/sync/qr-modules.ts';

const SIDE = 560;
const STILL_MS = 300;
const GREY = 128;
const HEADER = Buffer.from(`YUV4MPEG2 W${SIDE} H${SIDE} F10:1 Ip A1:1 C420jpeg\nFRAME\n`);

/** Runs in the page: the screenshot as a camera would see it, small in the picture, a little askew and soft. */
async function photograph([png, side]) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  context.fillStyle = '#555';
  context.fillRect(0, 0, side, side);
  context.translate(side / 2, side / 2);
  context.rotate(0.06);
  context.drawImage(picture, -0.4 * side, -0.4 * side, 0.8 * side, 0.8 * side);
  const { data } = context.getImageData(0, 0, side, side);
  const brightness = new Uint8Array(side * side);
  for (let at = 0; at < brightness.length; at++) brightness[at] = 40 + 0.7 * data[4 * at + 1];
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([brightness]));
  await new Promise((resolve) => reader.addEventListener('load', resolve));
  return reader.result.split(',')[1];
}

/**
 * What every page of one browser sees through its camera. Chromium reads this film of one frame from the disk
 * again and again, so writing over it in place makes a live picture.
 */
export class FakeCamera {
  #folder = mkdtempSync(join(tmpdir(), 'camera-'));
  #film = join(this.#folder, 'view.y4m');
  /** For launching the browser. */
  args = ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${this.#film}`];

  constructor() {
    writeFileSync(this.#film, Buffer.concat([HEADER, Buffer.alloc(SIDE * SIDE * 1.5, GREY)]));
  }

  #see(brightness: Uint8Array) {
    writeFileSync(this.#film, Buffer.concat([HEADER, brightness]), { flag: 'r+' });
  }

  lookAway() {
    this.#see(Buffer.alloc(SIDE * SIDE, GREY));
  }

  /** Sees a code that is on no phone, such as a poster's. */
  lookAtPoster(data: string | Uint8Array) {
    const dark = qrModules(data);
    const module = (pixel) => Math.floor((pixel * (dark.length + 8)) / SIDE) - 4;
    const brightnessAt = (_, at) => (dark[module(Math.floor(at / SIDE))]?.[module(at % SIDE)] ? 30 : 220);
    this.#see(Uint8Array.from({ length: SIDE * SIDE }, brightnessAt));
  }

  /** Films part of a page's screen until `until` settles, then looks away. */
  async film(target: Locator, until: () => Promise<unknown>) {
    const page = target.page();
    await target.scrollIntoViewIfNeeded();
    const clip = await target.boundingBox();
    let isFilming = true;
    const filming = async () => {
      let last = '';
      while (isFilming) {
        const png = (await page.screenshot({ clip, caret: 'initial' })).toString('base64');
        // The camera goes on seeing a still code, and the phone that reads it needs the processor.
        if (png === last) await Promise.race([setTimeout(STILL_MS), waiting.catch(() => {})]);
        else this.#see(Buffer.from(await page.evaluate(photograph, [png, SIDE]), 'base64'));
        last = png;
      }
      this.lookAway();
    };
    const waiting = until().finally(() => {
      isFilming = false;
    });
    await Promise.all([waiting, filming()]);
  }

  remove() {
    rmSync(this.#folder, { recursive: true });
  }
}
