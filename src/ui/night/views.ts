export { Night } from './Night.tsx';
export { NextTime, StorySoFar } from './StorySoFar.tsx';
export { Cliffhanger } from './ThreeLines.tsx';
