export { nextDateLine } from './returning.ts';
export { StorySoFar } from './StorySoFar.tsx';
export { Cliffhanger } from './ThreeLines.tsx';
