import { PLAY_AGAIN, type Question } from '../../../table/playtest/poll.ts';

export const QUESTIONS: readonly Question[] = [
  { id: 'dice', text: 'Did you have enough dice?', answers: ['Too few', 'About right', 'Too many'] },
  { id: 'offers', text: 'Were the winners’ suggestions tempting?', answers: ['Seldom', 'Sometimes', 'Mostly'] },
  PLAY_AGAIN,
];
