import { t } from '../../../words/t.ts';
import { PLAY_AGAIN, type Question } from '../../playtest/questions.ts';

export const QUESTIONS: readonly Question[] = [
  {
    id: 'scarce',
    text: () => t('Did you have enough traits to bid?'),
    answers: () => [t('Too few'), t('About right'), t('Too many')],
  },
  {
    id: 'upkeep',
    text: () => t('How was keeping up with refresh?'),
    answers: () => [t('A chore'), t('Bearable'), t('Easy')],
  },
  PLAY_AGAIN,
];
