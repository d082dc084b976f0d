// The card is parchment in both themes: it is printed, and shown on other people's screens.

import { initialOf } from '../../log/text.ts';
import { t } from '../../words/t.ts';
import { qrModules } from '../sync/qr-modules.ts';
import type { CardText } from './card-text.ts';
import { Easel, SOFT, WIDTH } from './easel.ts';

export interface Sitter extends CardText {
  /** The game's title. */
  game: string;
  story: string;
  pronouns: string;
  tint: string;
  /** The emblem's path, once the emblems have arrived. */
  outline: string | undefined;
  link: string;
}

/** What the largest QR code holds. */
export const MOST_IN_A_CODE = 2953;

const [PARCHMENT, PALE, BRASS, PLATE, RULE] = ['#f7efda', '#fbf3df', '#a8761b', '#e3b150', '#d9c9a4'];
const [SERIF, BOLD, VOICE] = ['# Alegreya, serif', '700 # Alegreya, serif', 'italic # Alegreya, serif'];
const SANS = '# "Alegreya Sans", sans-serif';
/** A canvas cannot ask Alegreya for its tall figures, and its “d0” reads as “do”. */
const FIGURES = '700 # serif';
const [MIDDLE, EDGE, MARGIN] = [WIDTH / 2, 28, 110];
const MOST_TRAITS = 12;
const MOST_PIPS = 8;

function diamond(easel: Easel, x: number, y: number, size: number): void {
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

function divider(easel: Easel): void {
  const y = easel.y + 36;
  for (const side of [-1, 1]) easel.fill(BRASS, () => easel.pen.rect(MIDDLE + side * 28, y - 1, side * 240, 2));
  diamond(easel, MIDDLE, y, 11);
  easel.y += 72;
}

/** Rays of the character's colour, and the emblem as a medal over their lower edge. */
function crest(easel: Easel, { tint, outline, name, game }: Sitter): void {
  const { pen } = easel;
  const [centre, radius, foot] = [300, 160, 330];
  const circle = (size: number) => (): void => pen.arc(MIDDLE, centre, size, 0, 2 * Math.PI);
  pen.save();
  easel.fill(tint, () => pen.roundRect(EDGE, EDGE, WIDTH - 2 * EDGE, foot - EDGE, [28, 28, 0, 0]));
  pen.clip();
  for (let ray = 0; ray < 24; ray++) {
    easel.fill('rgb(0 0 0 / 13%)', () => {
      pen.moveTo(MIDDLE, centre);
      pen.arc(MIDDLE, centre, WIDTH, ((ray - 0.25) * Math.PI) / 12, ((ray + 0.25) * Math.PI) / 12);
    });
  }
  pen.restore();
  easel.fill(PLATE, () => pen.rect(EDGE, foot - 3, WIDTH - 2 * EDGE, 6));
  easel.y = 62;
  easel.write(game, { font: FIGURES, size: 32, colour: PALE });
  easel.fill(PARCHMENT, circle(radius + 18));
  easel.fill(tint, circle(radius));
  easel.stroke(PLATE, 10, circle(radius));
  easel.stroke(BRASS, 2, circle(radius + 18));
  easel.y = centre - 104;
  if (!outline) easel.write(initialOf(name).toUpperCase(), { font: BOLD, size: 160, colour: PALE });
  pen.setTransform(220 / 512, 0, 0, 220 / 512, MIDDLE - 110, centre - 110);
  pen.fillStyle = PALE;
  pen.fill(new Path2D(outline));
  pen.resetTransform();
  easel.y = centre + radius + 34;
}

function traitRows(easel: Easel, { traits, tint }: Sitter): void {
  const { pen } = easel;
  const size = traits.length > 6 ? 38 : 46;
  for (const [at, { name, dice, note }] of traits.slice(0, MOST_TRAITS).entries()) {
    if (at > 0) easel.fill(RULE, () => pen.rect(MARGIN, easel.y - 9, WIDTH - 2 * MARGIN, 2));
    const top = easel.y;
    const pips = dice && dice <= MOST_PIPS ? dice : 0;
    const right = WIDTH - MARGIN - 56;
    for (let pip = 1; pip <= pips; pip++)
      easel.fill(tint, () => pen.roundRect(right - pip * 36, top + size * 0.65 - 15, 28, 28, 7));
    if (dice) easel.write(`${dice}`, { font: FIGURES, size, left: right + 12, width: 120 });
    easel.y = top;
    easel.write(name, { font: SERIF, size, left: MARGIN, lines: 2, width: dice ? 790 - pips * 36 : 860 });
    if (note) easel.write(note, { font: VOICE, size: 32, left: MARGIN, colour: SOFT });
    easel.y += 18;
  }
  if (traits.length > MOST_TRAITS)
    easel.write(t('and {n} more', { n: traits.length - MOST_TRAITS }), { font: VOICE, size: 34, colour: SOFT });
}

/** Whole pixels to a module, and a white margin of four. */
function code(easel: Easel, link: string): void {
  const data = qrModules(link);
  const size = data.length;
  const module = Math.max(Math.round(560 / size), Math.min(7, Math.floor(940 / size)));
  const [side, top] = [module * size, Math.round(easel.y)];
  const left = Math.round(MIDDLE - side / 2);
  const tile = (): void => easel.pen.roundRect(left - 4, top - 4, side + 8, side + 8, 20);
  easel.fill('#fff', tile);
  easel.stroke(RULE, 2, tile);
  easel.fill('#000', () => {
    for (const [y, row] of data.entries())
      for (const [x, isDark] of row.entries())
        if (isDark) easel.pen.rect(left + x * module, top + y * module, module, module);
  });
  easel.y += side + 24;
}

/** Gives the height that the card needs. */
function paint(canvas: HTMLCanvasElement, sitter: Sitter): number {
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const easel = new Easel(pen);
  const { name, aim, story, entries, traits, link } = sitter;
  easel.fill(PARCHMENT, () => pen.rect(0, 0, WIDTH, canvas.height));
  crest(easel, sitter);
  easel.write(name, { font: BOLD, size: name.length > 18 ? 64 : 92, lines: 2 });
  easel.write(sitter.pronouns, { font: SANS, size: 34, colour: SOFT });
  easel.write(aim, { font: VOICE, size: 44, lines: 2, colour: SOFT });
  easel.y += 28;
  traitRows(easel, sitter);
  if (story && traits.length > 0) easel.y += 14;
  easel.write(story, { font: VOICE, size: 42, lines: 4 });
  divider(easel);
  if (link.length <= MOST_IN_A_CODE) {
    code(easel, link);
    const invitation =
      entries > 0
        ? t(
            'Scan to bring this character to any table, with {n, plural, one {# entry} other {# entries}} on the List',
            { n: entries },
          )
        : t('Scan to bring this character to any table');
    easel.write(invitation, {
      font: SANS,
      size: 31,
      lines: 2,
      colour: SOFT,
      width: 940,
    });
  }
  easel.write('Brass Mirror', { font: BOLD, size: 34, colour: BRASS });
  const height = Math.round(easel.y) + 2 * EDGE + 10;
  easel.stroke(BRASS, 5, () => pen.roundRect(EDGE, EDGE, WIDTH - 2 * EDGE, height - 2 * EDGE, 28));
  easel.stroke(BRASS, 1.5, () =>
    pen.roundRect(EDGE - 12, EDGE - 12, WIDTH - 2 * EDGE + 24, height - 2 * EDGE + 24, 38),
  );
  return height;
}

export function drawCard(sitter: Sitter): Promise<Blob | null> {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: 1 });
  canvas.height = paint(canvas, sitter);
  paint(canvas, sitter);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
}
