import { nextDateLine } from './returning.ts';
import { StorySoFar } from './StorySoFar.tsx';
import { Cliffhanger } from './ThreeLines.tsx';

export { nextDateLine } from './returning.ts';
export { StorySoFar } from './StorySoFar.tsx';
export { Cliffhanger } from './ThreeLines.tsx';
