import { Night } from './Night.tsx';
import { NextTime, StorySoFar } from './StorySoFar.tsx';
import { Cliffhanger } from './ThreeLines.tsx';

export { Night } from './Night.tsx';
export { NextTime, StorySoFar } from './StorySoFar.tsx';
export { Cliffhanger } from './ThreeLines.tsx';
