import { dirOf } from '../../words/t.ts';

export const WIDTH = 1080;
export const MIDDLE: number = WIDTH / 2;
export const EDGE = 28;
export const MARGIN = 110;

const INK = '#2a2118';
export const SOFT = '#675a48';
export const PARCHMENT = '#f7efda';
export const PALE = '#fbf3df';
export const BRASS = '#a8761b';
export const PLATE = '#e3b150';
export const RULE = '#d9c9a4';

export const SERIF = '# Alegreya, serif';
export const BOLD = '700 # Alegreya, serif';
export const VOICE = 'italic # Alegreya, serif';
export const SANS = '# "Alegreya Sans", sans-serif';
/** A canvas cannot ask Alegreya for its tall figures, and its “d0” reads as “do”. */
export const FIGURES = '700 # serif';

export interface Lettering {
  font: string;
  size: number;
  colour?: string;
  /** The most lines. What is left over ends in an ellipsis. */
  lines?: number;
  width?: number;
  /** Centred unless this is given. */
  left?: number;
  centre?: number;
}

/** Writes down a canvas, and knows how far it has got. */
export class Easel {
  readonly pen: CanvasRenderingContext2D;
  y = 0;

  constructor(pen: CanvasRenderingContext2D) {
    this.pen = pen;
  }

  write(text: string, { font, size, colour = INK, lines = 1, width = 860, left, centre = MIDDLE }: Lettering): void {
    const { pen } = this;
    pen.font = font.replace('#', `${size}px`);
    pen.fillStyle = colour;
    pen.textAlign = left === undefined ? 'center' : 'left';
    pen.direction = dirOf(text) === 'rtl' ? 'rtl' : 'ltr';
    pen.textBaseline = 'middle';
    for (const line of this.#wrap(text.replace(/\s+/g, ' ').trim(), width, lines)) {
      pen.fillText(line, left ?? centre, this.y + size * 0.65);
      this.y += size * 1.28;
    }
  }

  /** How far down `draw` would get, for what must be painted under it. */
  heightOf(draw: () => void): number {
    const top = this.y;
    this.pen.save();
    this.pen.globalAlpha = 0;
    draw();
    this.pen.restore();
    const height = this.y - top;
    this.y = top;
    return height;
  }

  fill(colour: string | CanvasGradient, trace: () => void): void {
    this.pen.beginPath();
    trace();
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  stroke(colour: string, width: number, trace: () => void): void {
    this.pen.beginPath();
    trace();
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = width;
    this.pen.stroke();
  }

  /** At spaces where there are any, and else between letters. */
  #wrap(text: string, width: number, most: number): string[] {
    const lines = [''];
    for (const { segment } of new Intl.Segmenter().segment(text)) {
      const line = lines.pop() ?? '';
      if (this.pen.measureText(`${line}${segment}…`).width <= width) {
        lines.push(line + segment);
        continue;
      }
      const cut = segment === ' ' ? line.length : line.lastIndexOf(' ') + 1 || line.length;
      if (lines.length + 1 === most) return [...lines, `${line.slice(0, cut).trimEnd()}…`];
      lines.push(line.slice(0, cut).trimEnd(), (line.slice(cut) + segment).trimStart());
    }
    return lines.filter(Boolean);
  }
}
