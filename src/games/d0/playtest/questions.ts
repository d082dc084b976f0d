import { PLAY_AGAIN, type Question } from '../../../table/playtest/poll.ts';

export const QUESTIONS: readonly Question[] = [
  { id: 'scarce', text: 'Did you have enough traits to bid?', answers: ['Too few', 'About right', 'Too many'] },
  { id: 'upkeep', text: 'How was keeping up with refresh?', answers: ['A chore', 'Bearable', 'Easy'] },
  PLAY_AGAIN,
];
