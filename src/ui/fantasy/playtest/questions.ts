import { t } from '../../../words/t.ts';
import { PLAY_AGAIN, type Question } from '../../playtest/questions.ts';

export const QUESTIONS: readonly Question[] = [
  {
    id: 'dice',
    text: () => t('Did you have enough dice?'),
    answers: () => [t('Too few'), t('About right'), t('Too many')],
  },
  {
    id: 'offers',
    text: () => t('Were the winners’ suggestions tempting?'),
    answers: () => [t('Seldom'), t('Sometimes'), t('Mostly')],
  },
  PLAY_AGAIN,
];
