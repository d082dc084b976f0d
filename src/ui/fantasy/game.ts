import { loader } from '../../app/release/loader.ts';
import { awaitsAnswer } from '../../games/fantasy/cast.ts';
import { guide } from '../../games/fantasy/guide.ts';
import { fantasy } from '../../games/fantasy/ruleset.ts';
import { conflictsIn, type FantasyState, type TraitText } from '../../games/fantasy/state.ts';
import { say } from '../../log/message.ts';
import { t } from '../../words/t.ts';
import type { Game, Tab } from '../context/game.ts';
import { lazy } from '../kit/lazy.tsx';
import { Watch } from './conflict/Watch.tsx';
import { byHand } from './conflict/way.ts';
import { ListPage } from './list/ListPage.tsx';
import { PlayPage } from './PlayPage.tsx';
import { MePage } from './sheet/MePage.tsx';
import { NewCharacter } from './sheet/NewCharacter.tsx';

export const game: Game<FantasyState> = {
  rules: fantasy,
  get tabs(): Tab[] {
    return [
      { page: 'play', label: t('Play'), icon: 'die' },
      { page: 'me', label: t('Me'), icon: 'person' },
      { page: 'list', label: t('List'), icon: 'scroll' },
    ];
  },
  pages: {
    play: PlayPage,
    me: MePage,
    list: ListPage,
    'new-conflict': lazy(async () => (await import('./conflict/NewConflict.tsx')).NewConflict),
    'new-character': NewCharacter,
    character: lazy(async () => (await import('./sheet/CharacterPage.tsx')).CharacterPage),
    playtest: lazy(async () => (await import('./playtest/Playtest.tsx')).Playtest, 'extras'),
    options: lazy(async () => (await import('./OptionsPage.tsx')).OptionsPage, 'extras'),
    opening: lazy(async () => (await import('./opening/OpeningPage.tsx')).OpeningPage),
    odds: lazy(async () => (await import('./odds/OddsPage.tsx')).OddsPage, 'extras'),
    print: lazy(async () => (await import('./print/PrintPage.tsx')).PrintPage, 'extras'),
    welcome: lazy(async () => (await import('./WelcomePage.tsx')).WelcomePage),
    rules: lazy(async () => (await import('./rules/RulesPage.tsx')).RulesPage, 'extras'),
    display: lazy(async () => (await import('./Display.tsx')).Display, 'extras'),
  },
  beside: lazy(async () => (await import('./Panes.tsx')).Panes),
  guide: {
    ...guide,
    // Only this phone knows that it is recording just the result.
    move(state, seat, table) {
      const move = guide.move(state, seat, table);
      const id = byHand.value ?? '';
      const isByHand = move?.page === `play/${id}` && !state.conflicts[id]?.outcome;
      return isByHand ? { ...move, text: say('move.record') } : move;
    },
  },
  oneLine: {
    character: () => t('Vesna: poisoner 5, proud 3'),
    trait: () => t('the prince’s mother 4'),
    show: ({ name, value }: TraitText) => `${name} · ${value}`,
  },
  get runner(): string {
    return t('GM');
  },
  leftOpen: (state, session) =>
    conflictsIn(state, session).some(({ outcome }) => !outcome) && t('A conflict is still open, and waits under Play.'),
  isMidPlay(state, session) {
    const latest = conflictsIn(state, session).at(-1);
    return latest !== undefined && (!latest.outcome || awaitsAnswer(latest));
  },
  ending: loader(async () => (await import('./ending/ending.tsx')).ending),
  flashes: loader(async () => (await import('./flashes.ts')).flashes, 'extras'),
  watch: Watch,
  tour: loader(async () => (await import('./tour/tours.ts')).tours, 'extras'),
  tellings: loader(async () => (await import('./tellings/tellings.ts')).fantasyTellings),
};
