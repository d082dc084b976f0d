export { Night } from './Night.tsx';
export { nextDateLine } from './returning.ts';
export { NextTime, StorySoFar } from './StorySoFar.tsx';
export { Cliffhanger } from './ThreeLines.tsx';
