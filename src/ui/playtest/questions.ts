import { t } from '../../words/t.ts';
export interface Question {
  id: string;
  text(): string;
  answers(): readonly [string, string, string];
}

export const PLAY_AGAIN: Question = {
  id: 'again',
  text: () => t('Would you play it again?'),
  answers: () => [t('No'), t('Maybe'), t('Gladly')],
};
