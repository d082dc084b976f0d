// What a character's card and the picture of a night have in common.
import { initialOf } from '../../log/text.ts';
import { BOLD, BRASS, Easel, EDGE, MIDDLE, PALE, PARCHMENT, PLATE, WIDTH } from './easel.ts';

export interface Likeness {
  name: string;
  tint: string;
  /** The emblem's path, once the emblems have arrived. */
  outline: string | undefined;
  portrait?: ImageBitmap;
}

/** The colours are in faces.css. */
export function tintOf(colour: string): string {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.dataset.colour = colour;
  const tint = getComputedStyle(probe).getPropertyValue('--tint');
  probe.remove();
  return tint;
}

export function diamond(easel: Easel, x: number, y: number, size: number): void {
  easel.fill(BRASS, () => {
    for (const [dx = 0, dy = 0] of [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ])
      easel.pen.lineTo(x + dx * size, y + dy * size);
  });
}

export function divider(easel: Easel): void {
  const y = easel.y + 36;
  for (const side of [-1, 1]) easel.fill(BRASS, () => easel.pen.rect(MIDDLE + side * 28, y - 1, side * 240, 2));
  diamond(easel, MIDDLE, y, 11);
  easel.y += 72;
}

/** A band from the frame's top to `foot`, or from `head` to its bottom, with rays from the height `centre`. */
export function rays(easel: Easel, tint: string, centre: number, foot: number, head: number = EDGE): void {
  const { pen } = easel;
  const isTop = head === EDGE;
  pen.save();
  easel.fill(tint, () =>
    pen.roundRect(EDGE, head, WIDTH - 2 * EDGE, foot - head, isTop ? [28, 28, 0, 0] : [0, 0, 28, 28]),
  );
  pen.clip();
  for (let ray = 0; ray < 24; ray++) {
    easel.fill('rgb(0 0 0 / 13%)', () => {
      pen.moveTo(MIDDLE, centre);
      pen.arc(MIDDLE, centre, WIDTH, ((ray - 0.25) * Math.PI) / 12, ((ray + 0.25) * Math.PI) / 12);
    });
  }
  pen.restore();
  easel.fill(PLATE, () => pen.rect(EDGE, (isTop ? foot : head) - 3, WIDTH - 2 * EDGE, 6));
}

export function medal(
  easel: Easel,
  { name, tint, outline, portrait }: Likeness,
  x: number,
  y: number,
  radius: number,
): void {
  const { pen, y: was } = easel;
  const circle = (): void => pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.save();
  easel.fill(tint, circle);
  pen.clip();
  if (portrait) {
    const scale = (2 * radius) / Math.min(portrait.width, portrait.height);
    const [width, height] = [portrait.width * scale, portrait.height * scale];
    pen.drawImage(portrait, x - width / 2, y - height / 2, width, height);
  } else if (outline) {
    const side = radius * 1.375;
    pen.transform(side / 512, 0, 0, side / 512, x - side / 2, y - side / 2);
    pen.fillStyle = PALE;
    pen.fill(new Path2D(outline));
  } else {
    easel.y = y - radius * 0.65;
    easel.write(initialOf(name).toUpperCase(), { font: BOLD, size: radius, colour: PALE, centre: x });
  }
  pen.restore();
  easel.stroke(PLATE, Math.max(3, radius / 16), circle);
  easel.y = was;
}

/** From where a painting stops to the frame's inner line. */
export const FOOT: number = EDGE + 10;

/** Parchment in a brass frame, as tall as `paint` needs. */
export function framed(paint: (easel: Easel) => void): Promise<Blob | null> {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: 1 });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const easel = new Easel(pen);
  const height = Math.round(easel.heightOf(() => paint(easel))) + FOOT + EDGE;
  canvas.height = height;
  easel.fill(PARCHMENT, () => pen.rect(0, 0, WIDTH, height));
  paint(easel);
  easel.stroke(BRASS, 5, () => pen.roundRect(EDGE, EDGE, WIDTH - 2 * EDGE, height - 2 * EDGE, 28));
  easel.stroke(BRASS, 1.5, () =>
    pen.roundRect(EDGE - 12, EDGE - 12, WIDTH - 2 * EDGE + 24, height - 2 * EDGE + 24, 38),
  );
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
}
