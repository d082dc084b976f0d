// The whole web, as markup that needs only the theme's colours. The display, the hall and the book all show this.
import type { Id } from '../../log/ids.ts';
import { initialOf } from '../../log/text.ts';
import type { Look } from '../../table/faces/face.ts';
import { type Deed, deedsOf, type Thinned, type Tie } from '../../table/story/ties.ts';
import { t } from '../../words/t.ts';
import { each, text } from '../world/book-bits.ts';
import { deedName, tieText } from './labels.ts';
import { layOut, type Point, type Size } from './layout.ts';

export interface Faces {
  nameOf(character: Id): string;
  lookOf(character: Id): Look;
  outlines: Record<string, string>;
  /** For a web that leads to pages. */
  linkTo?(character: Id): string;
}

const FACE = 24;
const LETTERS = 12;
const KEY_ROW = 26;
const KEY_COLUMN = 170;

/** Each differs in its dashes or its end too, for paper and for eyes that cannot tell the colours apart. */
const STROKES = {
  stood: 'stroke="var(--good)"',
  bargained: 'stroke="var(--plate-edge)" stroke-dasharray="0.1 9" stroke-linecap="round"',
  refused: 'stroke="var(--danger)" stroke-dasharray="10 5" marker-end="url(#tie-refused)"',
  beat: 'stroke="var(--edge)" marker-end="url(#tie-beat)"',
  met: 'stroke="var(--edge)" stroke-dasharray="2 4"',
};
const ARROWS = { refused: 'var(--danger)', beat: 'var(--edge)' };
const FROM_THE_OTHER: Partial<Record<Deed, keyof typeof STROKES>> = { 'was-refused': 'refused', lost: 'beat' };

/** By its most telling deed, from whoever did it. */
function drawnAs(tie: Tie): [from: Id, deed: keyof typeof STROKES, to: Id] {
  const [first = 'met'] = deedsOf(tie);
  const { beat = 0, lost = 0 } = tie.deeds;
  const deed = first === 'beat' && lost > beat ? 'lost' : first;
  const turned = FROM_THE_OTHER[deed];
  return turned ? [tie.to, turned, tie.from] : [tie.from, deed as keyof typeof STROKES, tie.to];
}

/** At most two short lines. */
function linesOf(name: string): string[] {
  const lines: string[] = [];
  for (const word of name.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && (longer.length <= LETTERS || lines.length === 2)) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines.map((line) => {
    const letters = [...new Intl.Segmenter().segment(line)].map(({ segment }) => segment);
    return letters.length > LETTERS ? `${letters.slice(0, LETTERS - 1).join('')}…` : line;
  });
}

const arrowSvg = ([deed, colour]: string[]): string =>
  `<marker id="tie-${deed}" viewBox="0 0 10 10" refX="6" refY="5" markerUnits="userSpaceOnUse" markerWidth="13" markerHeight="13" orient="auto"><path d="M0 0L10 5L0 10z" fill="${colour}"/></marker>`;

function faceSvg(id: Id, { x, y }: Point, { nameOf, lookOf, outlines, linkTo }: Faces): string {
  const [name, { emblem, colour }] = [nameOf(id), lookOf(id)];
  const art = outlines[emblem]
    ? `<path transform="translate(-16.6 -16.6) scale(0.065)" d="${outlines[emblem]}"/>`
    : `<text y="8" font-size="24">${text(initialOf(name))}</text>`;
  const lines = linesOf(name).map((line, at) => `<text y="${FACE + 18 + at * 17}">${text(line)}</text>`);
  const face = `<g transform="translate(${x} ${y})" data-colour="${colour}">
<circle r="${FACE}" fill="var(--tint)" stroke="#c9a04e" stroke-width="2"/><g fill="#fbf3df">${art}</g>
<g stroke="var(--page)" stroke-width="5" stroke-linejoin="round" paint-order="stroke">${lines.join('')}</g></g>`;
  return linkTo ? `<a href="${text(linkTo(id))}" tabindex="-1">${face}</a>` : face;
}

/** A drawing with its key, and the same ties as a list for screen readers. Empty if there are none. */
export function webHtml(web: Thinned, size: Size, faces: Faces): string {
  if (web.ties.length === 0) return '';
  // A name hangs under its face, so the face is above the middle of its room.
  const points = new Map([...layOut(web, size)].map(([id, { x, y }]) => [id, { x, y: y - 20 }]));
  const pointOf = (id: Id): Point => points.get(id) ?? { x: 0, y: 0 };
  const lineSvg = (tie: Tie): string => {
    const [from, deed, to] = drawnAs(tie);
    const [start, end] = [pointOf(from), pointOf(to)];
    const length = Math.hypot(end.x - start.x, end.y - start.y) || 1;
    // An arrow stops short of the face, and of the name if it comes from below.
    const rise = (start.y - end.y) / length;
    const short = rise > 0.6 ? (FACE + 12 + 17 * linesOf(faces.nameOf(to)).length) / rise : FACE + 8;
    const gap = Object.hasOwn(ARROWS, deed) ? Math.min(short, length - FACE - 14) : 0;
    const along = (axis: keyof Point): number => Math.round(end[axis] - ((end[axis] - start[axis]) * gap) / length);
    const width = Math.min(6, 1.5 + tie.weight / 6) + (deed === 'bargained' ? 1.5 : 0);
    return `<path d="M${start.x} ${start.y}L${along('x')} ${along('y')}" stroke-width="${width.toFixed(1)}" ${STROKES[deed]}/>`;
  };

  const used = Object.entries(STROKES).filter(([deed]) => web.ties.some((tie) => drawnAs(tie)[1] === deed));
  const columns = Math.min(used.length, Math.floor(size.width / KEY_COLUMN));
  const keySvg = ([deed, stroke]: string[], at: number): string => {
    const x = (size.width - columns * KEY_COLUMN) / 2 + (at % columns) * KEY_COLUMN + 8;
    const y = size.height + 16 + Math.floor(at / columns) * KEY_ROW;
    return `<path d="M${x} ${y}h32" stroke-width="3.5" ${stroke}/><text x="${x + 44}" y="${y + 5}">${text(deedName(deed as Deed))}</text>`;
  };
  const height = size.height + 8 + Math.ceil(used.length / columns) * KEY_ROW;
  const more = t('and {n} more', { n: web.more });
  return `<svg class="web" viewBox="0 0 ${size.width} ${height}" aria-hidden="true" font-size="16" fill="var(--ink)">
${Object.entries(ARROWS).map(arrowSvg).join('')}
${each(web.ties, lineSvg)}
<g text-anchor="middle" font-weight="700">${each(web.characters, (id) => faceSvg(id, pointOf(id), faces))}</g>
<g fill="var(--soft)" font-size="15">${used.map(keySvg).join('')}</g></svg>
<ul class="spoken">${each(web.ties, (tie) => `<li>${text(tieText(tie, faces.nameOf))}</li>`)}</ul>
${web.more > 0 ? `<p class="soft centred">${text(more)}</p>` : ''}`;
}
