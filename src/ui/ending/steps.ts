import type { Id } from '../../log/ids.ts';
import type { Session, TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import type { EndingStep, GameEnding } from '../context/ending.ts';
import { Epilogues } from './Epilogues.tsx';
import { Facts } from './Facts.tsx';

/** The steps of both games. Each game adds its own in `Game.ending`. */
const shared = (): EndingStep[] => [
  {
    name: 'epilogue',
    place: 20,
    title: t('Epilogue'),
    lead: t('What becomes of your character? Say it aloud, and keep a line of it here if you like.'),
    Body: Epilogues,
  },
  {
    name: 'fact',
    place: 40,
    title: t('World'),
    lead: t('Name one thing that is now true of this world. Whoever plays here next will find it.'),
    Body: Facts,
  },
];

export const stepsOf = (own: GameEnding, state: TableState, session: Session, seat: Id | null): EndingStep[] =>
  [...shared(), ...own.steps]
    .filter((step) => step.applies?.(state, session, seat) ?? true)
    .sort((a, b) => a.place - b.place);
