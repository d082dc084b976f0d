// The card is parchment in both themes: it is printed, and shown on other people's screens.

import { t } from '../../words/t.ts';
import { qrModules } from '../sync/qr-modules.ts';
import type { CardText } from './card-text.ts';
import {
  BOLD,
  BRASS,
  type Easel,
  FIGURES,
  MARGIN,
  MIDDLE,
  PALE,
  PARCHMENT,
  RULE,
  SANS,
  SERIF,
  SOFT,
  VOICE,
  WIDTH,
} from './easel.ts';
import { divider, framed, type Likeness, medal, rays } from './ornaments.ts';

export interface Sitter extends CardText, Likeness {
  /** The game's title. */
  game: string;
  story: string;
  pronouns: string;
  link: string;
}

/** What the largest QR code holds. */
export const MOST_IN_A_CODE = 2953;

const MOST_TRAITS = 12;
const MOST_PIPS = 8;

/** Rays of the character's colour, and the emblem as a medal over their lower edge. */
function crest(easel: Easel, sitter: Sitter): void {
  const [centre, radius, foot] = [300, 160, 330];
  rays(easel, sitter.tint, centre, foot);
  easel.y = 62;
  easel.write(sitter.game, { font: FIGURES, size: 32, colour: PALE });
  const ring = (): void => easel.pen.arc(MIDDLE, centre, radius + 18, 0, 2 * Math.PI);
  easel.fill(PARCHMENT, ring);
  easel.stroke(BRASS, 2, ring);
  medal(easel, sitter, MIDDLE, centre, radius);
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

function paint(easel: Easel, sitter: Sitter): void {
  const { name, aim, story, entries, traits, link } = sitter;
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
}

export const drawCard = (sitter: Sitter): Promise<Blob | null> => framed((easel) => paint(easel, sitter));
