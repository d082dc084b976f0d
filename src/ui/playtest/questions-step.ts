import { t } from '../../words/t.ts';
import type { EndingStep } from '../context/ending.ts';

export const questionsStep = (Body: EndingStep['Body']): EndingStep => ({
  name: 'questions',
  place: 70,
  get title() {
    return t('Verdict');
  },
  get lead() {
    return t('Three quick questions, for the playtest report. It shows totals, and no names.');
  },
  Body,
  applies: ({ isPlaytesting }) => isPlaytesting,
});
