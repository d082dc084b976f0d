import type { Model } from '../../../games/d0/models.ts';

export const MODEL_NOTES: Record<Model, { how: string; good: string; bad: string }> = {
  direct: {
    how: 'A trait returns a fixed number of frames after it was bid.',
    good: 'speed: no dice and no choices',
    bad: 'suspense: rivals can count the frames',
  },
  approximate: {
    how: 'After each frame, every spent trait has a d100 chance to return.',
    good: 'suspense, with no timers to keep',
    bad: 'big fights: many rolls, and luck can hold a trait for long',
  },
  exact: {
    how: 'Frames give points, and points buy back the traits that you choose.',
    good: 'control: you get what you need',
    bad: 'variety: the best few traits return again and again',
  },
  inexact: {
    how: 'Points buy a random trait of a column, or a chosen one for more.',
    good: 'variety, with a way to insist',
    bad: 'real dice: it asks for odd ones, such as a d7',
  },
  blind: {
    how: 'Bid points on spent traits, then roll what each one costs.',
    good: 'drama: every refresh is a gamble',
    bad: 'pace: it is the slowest, and points can buy nothing',
  },
};
