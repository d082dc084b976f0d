import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { Id } from '../../log/ids.ts';
import type { Thinned, Tie } from '../../table/story/ties.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Half the room that a face and its name need. */
const REACH = 54;
const STEPS = 220;
const TRIES = 8;
/** A line that comes this near a face seems to end there. */
const NEAR = 34;
/** The web untangles in the open for these, and is then drawn into its frame. */
const FREE_STEPS = 150;

/** The simulation starts from the order of the characters, and its random numbers from a fixed seed. */
function simulated(characters: Id[], ties: Tie[], { width, height }: Size): Map<Id, Point> {
  const nodes = characters.map((id) => ({ id, x: Number.NaN, y: Number.NaN }));
  const links = ties.map(({ from, to }) => ({ source: from, target: to }));
  const [across, down] = [width / 2 - REACH, height / 2 - REACH];
  const simulation = forceSimulation(nodes)
    .force(
      'ties',
      forceLink<(typeof nodes)[0], (typeof links)[0]>(links)
        .id(({ id }) => id)
        .distance(2 * REACH),
    )
    .force('apart', forceManyBody().strength(-600))
    .force('across', forceX().strength((0.07 * height) / width))
    .force('down', forceY().strength((0.07 * width) / height))
    .stop()
    .tick(FREE_STEPS);

  const fill = (axis: keyof Point, half: number): void => {
    const [least, most] = [Math.min(...nodes.map((node) => node[axis])), Math.max(...nodes.map((node) => node[axis]))];
    const scale = Math.min(2, (2 * half) / (most - least || 1));
    for (const node of nodes) node[axis] = (node[axis] - (least + most) / 2) * scale;
  };
  fill('x', across);
  fill('y', down);
  for (const name of ['ties', 'apart', 'across', 'down']) simulation.force(name, null);
  // Each takes its share of the frame, so that the lines are long enough to read.
  simulation.force('room', forceCollide(Math.max(REACH, 0.46 * Math.sqrt((width * height) / (nodes.length + 3)))));
  for (let step = FREE_STEPS; step < STEPS; step++) {
    simulation.tick();
    for (const node of nodes) {
      node.x = Math.max(-across, Math.min(across, node.x));
      node.y = Math.max(-down, Math.min(down, node.y));
    }
  }
  return new Map(nodes.map(({ id, x, y }) => [id, { x: Math.round(x + width / 2), y: Math.round(y + height / 2) }]));
}

/** Which side of the line from `a` to `b` a point is on, times its distance and the line's length. */
const turn = (a: Point, b: Point, { x, y }: Point): number => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Lines that cross, and worse, lines that run through someone else's face. */
function tangleOf(points: Map<Id, Point>, ties: Tie[]): number {
  const lines = ties.map(({ from, to }) => [points.get(from), points.get(to)] as [Point, Point]);
  let tangle = 0;
  for (const [a, b] of lines) {
    const length = distance(a, b);
    for (const [c, d] of lines) tangle += +(turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0);
    for (const face of points.values()) {
      const isBeside = Math.max(distance(a, face), distance(b, face)) < length;
      if (isBeside && Math.abs(turn(a, b, face)) < NEAR * length) tangle += 8;
    }
  }
  return tangle;
}

/** The least tangled of a few tries. The same ties always give the same picture. */
export function layOut({ characters, ties }: Thinned, size: Size): Map<Id, Point> {
  let best = { points: new Map<Id, Point>(), tangle: Number.POSITIVE_INFINITY };
  for (let first = 0; first < TRIES && best.tangle > 0; first++) {
    const points = simulated([...characters.slice(first), ...characters.slice(0, first)], ties, size);
    const tangle = tangleOf(points, ties);
    if (tangle < best.tangle) best = { points, tangle };
  }
  return best.points;
}
