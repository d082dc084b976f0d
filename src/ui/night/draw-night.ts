// The picture of a night. Like a card, it is parchment in both themes.
import type { Id } from '../../log/ids.ts';
import {
  BOLD,
  BRASS,
  type Easel,
  FIGURES,
  MARGIN,
  MIDDLE,
  PALE,
  PARCHMENT,
  PLATE,
  RULE,
  SANS,
  SERIF,
  SOFT,
  VOICE,
  WIDTH,
} from '../card/easel.ts';
import { diamond, FOOT, framed, type Likeness, medal, rays } from '../card/ornaments.ts';
import { type Entry, isQuoted, isSectionTitle, type Section } from '../story/recap.ts';
import { quoted } from '../story/sentences.ts';
import type { Hand } from './close-call.ts';
import { type Billed, type Poster, shortened } from './poster.ts';

/** Whatever the poster's ids look like. */
export interface Gallery {
  likeness(character: Id): Likeness;
  picture(on: Id): ImageBitmap | undefined;
}

const [DUSK, NIGHT] = ['#3a2b4a', '#1d1723'];
const INNER = WIDTH - 2 * MARGIN;
const MOST_IN_A_ROW = 5;
/** A picture that is much longer reaches people too small to read. */
const TALLEST = 5_600;
const FOOTER = 700;
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

/** The marks that isolate would hide the text's direction from the easel. */
const saidIn = (entry: Entry): string =>
  isQuoted(entry) && entry.words ? quoted(entry.words).replace(/[\u2066-\u2069]/g, '') : entry.words;

function heading(easel: Easel, title: string): void {
  const { pen } = easel;
  easel.y += 34;
  const y = easel.y + 21;
  pen.letterSpacing = '5px';
  easel.write(title.toUpperCase(), { font: `700 ${SANS}`, size: 32, colour: BRASS });
  const gap = pen.measureText(title.toUpperCase()).width / 2 + 30;
  pen.letterSpacing = '0px';
  for (const side of [-1, 1]) {
    easel.fill(RULE, () => pen.rect(MIDDLE + side * gap, y - 1, side * Math.max(0, INNER / 2 - gap), 2));
    diamond(easel, MIDDLE + side * gap, y, 7);
  }
  easel.y += 24;
}

/** Medals in even rows, each over its name. */
function faces(easel: Easel, gallery: Gallery, billed: Billed[], largest: number, colour?: string): void {
  const across = Math.ceil(billed.length / Math.ceil(billed.length / MOST_IN_A_ROW));
  const step = Math.min(largest * 3.4, 960 / across);
  const radius = Math.min(largest, step * 0.42);
  for (let first = 0; first < billed.length; first += across) {
    const [row, top] = [billed.slice(first, first + across), easel.y];
    const bottoms = row.map(({ id, name, note = '' }, at) => {
      const centre = MIDDLE + (at - (row.length - 1) / 2) * step;
      if (!colour) easel.fill(PARCHMENT, () => easel.pen.arc(centre, top + radius, radius + 10, 0, 2 * Math.PI));
      medal(easel, gallery.likeness(id), centre, top + radius, radius);
      easel.y = top + 2 * radius + 14;
      const width = row.length === 1 ? INNER : step - 4;
      easel.write(name, { font: BOLD, size: Math.max(30, radius * 0.42), lines: 3, colour, centre, width });
      easel.write(note, { font: SANS, size: 24, lines: 2, colour: SOFT, centre, width });
      return easel.y;
    });
    easel.y = Math.max(...bottoms) + 16;
  }
}

function header(easel: Easel, gallery: Gallery, { title, subtitle, cast }: Poster): void {
  const words = (): void => {
    easel.y += 84;
    easel.write(title, { font: BOLD, size: title.length > 20 ? 68 : 96, lines: 2, colour: PLATE, width: 920 });
    easel.write(subtitle, { font: SANS, size: 36, lines: 2, colour: PALE });
  };
  const top = easel.heightOf(words) + 44;
  const foot = top + (cast.length > 0 ? 80 : 0);
  rays(easel, DUSK, foot, foot);
  words();
  easel.y = cast.length > 0 ? top : foot + 10;
  faces(easel, gallery, cast, 92);
}

/** Faces at the left, and the words beside them. */
function line(easel: Easel, gallery: Gallery, entry: Entry, isLarge: boolean): void {
  const { faces: who, against = [], label, notes, words } = entry;
  const isScene = entry.kind === 'scene';
  const [top, left] = [easel.y, MARGIN + 140];
  const radius = isLarge ? 56 : 46;
  const row = (ids: Id[], y: number, size: number): void => {
    for (const [at, id] of ids.slice(0, 3).entries())
      medal(easel, gallery.likeness(id), MARGIN + 56 + (at - (Math.min(ids.length, 3) - 1) / 2) * size * 1.35, y, size);
  };
  const size = who.length > 1 || against.length > 0 ? 34 : radius;
  row(against, top + 2 * size + 12, 24);
  row(who, top + size, size);
  if (who.length === 0) diamond(easel, MARGIN + 56, top + 28, isScene ? 16 : 8);
  const text = (): void => {
    const beside = { left, width: WIDTH - MARGIN - left + 30 };
    easel.write(label, { font: BOLD, size: 38, lines: 2, ...beside });
    const font = isScene ? BOLD : isQuoted(entry) || who.length > 0 ? VOICE : SERIF;
    easel.write(saidIn(entry), { font, size: isLarge || isScene ? 44 : 40, lines: isLarge ? 5 : 4, ...beside });
    easel.write(notes.join(' · '), { font: SANS, size: 29, lines: 2, colour: SOFT, ...beside });
  };
  const least = who.length > 0 ? 2 * size + (against.length > 0 ? 36 : 0) : 0;
  if (!words || !label) easel.y += Math.max(0, (least - easel.heightOf(text)) / 2);
  text();
  easel.y = Math.max(easel.y, top + least) + 26;
}

function plate(easel: Easel, picture: ImageBitmap | undefined): void {
  if (!picture) return;
  const { pen } = easel;
  const scale = Math.min(INNER / picture.width, 460 / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const frame = (): void => pen.roundRect(MIDDLE - width / 2, easel.y, width, height, 18);
  pen.save();
  easel.stroke(BRASS, 5, frame);
  pen.clip();
  pen.drawImage(picture, MIDDLE - width / 2, easel.y, width, height);
  pen.restore();
  easel.y += height + 26;
}

function reveal(easel: Easel, gallery: Gallery, entry: Entry): void {
  const { pen, y: top } = easel;
  const who = entry.faces.map((id) => ({ id, name: entry.label }));
  const words = (): void => {
    easel.y += 44;
    faces(easel, gallery, who, 84, PALE);
    easel.write(saidIn(entry), {
      font: VOICE,
      size: entry.words.length > 60 ? 44 : 60,
      lines: 4,
      colour: PLATE,
      width: 800,
    });
    easel.y += 40;
  };
  const glow = pen.createRadialGradient(MIDDLE, top + 120, 0, MIDDLE, top + 120, 460);
  glow.addColorStop(0, who[0] ? gallery.likeness(who[0].id).tint : DUSK);
  glow.addColorStop(1, NIGHT);
  const height = easel.heightOf(words);
  easel.fill(glow, () => pen.roundRect(MARGIN - 30, top, INNER + 60, height, 26));
  words();
  easel.y += 22;
}

function die(easel: Easel, { face, fate }: Hand['dice'][0], x: number, y: number, full: number): void {
  const { pen } = easel;
  const side = fate === 'aside' ? full * 0.74 : full;
  const body = (): void => pen.roundRect(x - side / 2, y - side / 2, side, side, side * 0.22);
  easel.fill({ winning: PLATE, aside: PARCHMENT, '': '#fff' }[fate], body);
  easel.stroke({ winning: BRASS, aside: RULE, '': SOFT }[fate], fate === 'winning' ? 5 : 3, body);
  for (const pip of [...(PIPS[face] ?? '')].map(Number)) {
    const [dx, dy] = [(pip % 3) - 1, Math.floor(pip / 3) - 1];
    easel.fill(fate === 'aside' ? '#b9a983' : NIGHT, () =>
      pen.arc(x + dx * side * 0.24, y + dy * side * 0.24, side * 0.085, 0, 2 * Math.PI),
    );
  }
}

function hands(easel: Easel, gallery: Gallery, all: Hand[]): void {
  const most = Math.max(...all.map(({ dice }) => dice.length));
  const step = Math.min(88, (INNER - 110) / most);
  const left = MIDDLE - (110 + (most > 0 ? most * step : 110)) / 2;
  for (const { character, dice, bid, won } of all.slice(0, 6)) {
    const y = easel.y + 42;
    medal(easel, gallery.likeness(character), left + 42, y, 42);
    for (const [at, one] of dice.entries()) die(easel, one, left + 110 + (at + 0.5) * step, y, step * 0.86);
    easel.write(bid, { font: FIGURES, size: 64, colour: won ? BRASS : SOFT, left: left + 112 });
    easel.y = y + 58;
  }
}

function section(easel: Easel, gallery: Gallery, poster: Poster, { name, title, entries }: Section): void {
  heading(easel, title);
  if (name === 'out') {
    const grey = { ...gallery, likeness: (id: Id) => ({ ...gallery.likeness(id), tint: '#6f6a66' }) };
    faces(
      easel,
      grey,
      entries.map(({ id, label }) => ({ id, name: label })),
      64,
    );
    return;
  }
  for (const entry of entries) {
    if (entry.kind === 'reveal') reveal(easel, gallery, entry);
    else if (name === 'roll') {
      easel.write(entry.label, { font: BOLD, size: 40, lines: 2 });
      easel.write(entry.words, { font: VOICE, size: 46, lines: 3 });
      easel.write(entry.notes.join(' · '), { font: SANS, size: 29, lines: 2, colour: SOFT });
      easel.y += 20;
    } else line(easel, gallery, entry, name === 'epilogues');
    plate(easel, gallery.picture(entry.pictured ?? ''));
  }
  if (name === 'roll' || name === 'auction') hands(easel, gallery, poster.hands);
}

/** An edited recap, for as long as there is room. */
function written(easel: Easel, text: string): void {
  easel.y += text ? 24 : 0;
  for (const words of text ? text.split('\n') : []) {
    const lines = Math.floor((TALLEST - FOOTER - easel.y) / 52);
    if (lines < 1) {
      easel.write('…', { font: SERIF, size: 40 });
      break;
    }
    if (isSectionTitle(words)) heading(easel, words);
    else easel.write(words, { font: SERIF, size: 40, lines, left: MARGIN });
    easel.y += 14;
  }
}

function footer(easel: Easel, gallery: Gallery, { ending, returning, next }: Poster): void {
  easel.y += 34;
  const head = easel.y;
  const words = (): void => {
    easel.y += 40;
    easel.write(ending, { font: VOICE, size: 60, lines: 2, colour: PLATE });
    easel.y += returning.length > 0 ? 22 : 0;
    faces(easel, gallery, returning, 110, PALE);
    easel.write(next, { font: SANS, size: 34, lines: 2, colour: PALE });
    easel.y += 18;
    easel.write('Brass Mirror', { font: BOLD, size: 30, colour: PLATE });
  };
  const foot = head + easel.heightOf(words) + FOOT;
  rays(easel, DUSK, (head + foot) / 2, foot, head);
  words();
}

function paint(easel: Easel, gallery: Gallery, poster: Poster): void {
  header(easel, gallery, poster);
  for (const one of poster.sections) section(easel, gallery, poster, one);
  written(easel, poster.written);
  footer(easel, gallery, poster);
}

export function drawNight(whole: Poster, gallery: Gallery): Promise<Blob | null> {
  let poster = whole;
  return framed((easel) => {
    for (let next = shortened(poster); next; next = shortened(poster)) {
      if (easel.heightOf(() => paint(easel, gallery, poster)) <= TALLEST) break;
      poster = next;
    }
    paint(easel, gallery, poster);
  });
}
