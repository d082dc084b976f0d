export const WIDTH = 1080;
export const INK = '#2a2118';
export const SOFT = '#675a48';

export interface Lettering {
  font: string;
  size: number;
  colour?: string;
  /** The most lines. What is left over ends in an ellipsis. */
  lines?: number;
  width?: number;
  /** Centred unless this is given. */
  left?: number;
}

/** Writes down a canvas, and knows how far it has got. */
export class Easel {
  readonly pen: CanvasRenderingContext2D;
  y = 0;

  constructor(pen: CanvasRenderingContext2D) {
    this.pen = pen;
  }

  write(text: string, { font, size, colour = INK, lines = 1, width = 860, left }: Lettering): void {
    const { pen } = this;
    pen.font = font.replace('#', `${size}px`);
    pen.fillStyle = colour;
    pen.textAlign = left === undefined ? 'center' : 'left';
    pen.textBaseline = 'middle';
    for (const line of this.#wrap(text.replace(/\s+/g, ' ').trim(), width, lines)) {
      pen.fillText(line, left ?? WIDTH / 2, this.y + size * 0.65);
      this.y += size * 1.28;
    }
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
