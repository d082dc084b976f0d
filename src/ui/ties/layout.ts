import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { Id } from '../../log/ids.ts';
import type { Thinned } from '../../table/story/ties.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Half the room that a face and its name need. */
export const REACH = 54;
const STEPS = 300;
/** The web untangles in the open for these, and is then drawn into its frame. */
const FREE_STEPS = 150;

/** The simulation's own random numbers start from a fixed seed, so the same ties always give the same picture. */
export function layOut({ characters, ties }: Thinned, { width, height }: Size): Map<Id, Point> {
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
  simulation.force('room', forceCollide(REACH));
  for (let step = FREE_STEPS; step < STEPS; step++) {
    simulation.tick();
    for (const node of nodes) {
      node.x = Math.max(-across, Math.min(across, node.x));
      node.y = Math.max(-down, Math.min(down, node.y));
    }
  }
  return new Map(nodes.map(({ id, x, y }) => [id, { x: Math.round(x + width / 2), y: Math.round(y + height / 2) }]));
}
