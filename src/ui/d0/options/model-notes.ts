import type { Model } from '../../../games/d0/models.ts';
import { t } from '../../../words/t.ts';

export const modelNotes = (model: Model): { how: string; good: string; bad: string } =>
  ({
    direct: {
      how: t('A trait returns a fixed number of frames after it was bid.'),
      good: t('Good at speed: no dice and no choices.'),
      bad: t('Bad at suspense: rivals can count the frames.'),
    },
    approximate: {
      how: t('After each frame, every spent trait has a d100 chance to return.'),
      good: t('Good at suspense, with no timers to keep.'),
      bad: t('Bad at big fights: many rolls, and luck can hold a trait for long.'),
    },
    exact: {
      how: t('Frames give points, and points buy back the traits that you choose.'),
      good: t('Good at control: you get what you need.'),
      bad: t('Bad at variety: the best few traits return again and again.'),
    },
    inexact: {
      how: t('Points buy a random trait of a column, or a chosen one for more.'),
      good: t('Good at variety, with a way to insist.'),
      bad: t('Bad at real dice: it asks for odd ones, such as a d7.'),
    },
    blind: {
      how: t('Bid points on spent traits, then roll what each one costs.'),
      good: t('Good at drama: every refresh is a gamble.'),
      bad: t('Bad at pace: it is the slowest, and points can buy nothing.'),
    },
  })[model];
