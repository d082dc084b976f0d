import { loader } from '../../app/release/loader.ts';
import { openAuctions } from '../../games/d0/auctions.ts';
import { guide } from '../../games/d0/guide.ts';
import { d0 } from '../../games/d0/ruleset.ts';
import type { D0State, TraitText } from '../../games/d0/state.ts';
import { traitDoublings } from '../../games/d0/value.ts';
import { t } from '../../words/t.ts';
import type { Game, Tab } from '../context/game.ts';
import { lazy } from '../kit/lazy.tsx';
import { PlayPage } from './play/PlayPage.tsx';
import { shortWorth } from './Worth.tsx';

export const game: Game<D0State> = {
  rules: d0,
  get tabs(): Tab[] {
    return [
      { page: 'play', label: t('Play'), icon: 'die' },
      { page: 'me', label: t('Me'), icon: 'person' },
      { page: 'cast', label: t('Cast'), icon: 'list' },
    ];
  },
  pages: {
    play: PlayPage,
    me: lazy(async () => (await import('./sheet/pages.ts')).MePage),
    cast: lazy(async () => (await import('./sheet/pages.ts')).CastPage),
    character: lazy(async () => (await import('./sheet/pages.ts')).CharacterPage),
    pick: lazy(async () => (await import('./sheet/pages.ts')).PickPage),
    build: lazy(async () => (await import('./sheet/pages.ts')).BuildPage),
    write: lazy(async () => (await import('./sheet/pages.ts')).WritePage),
    welcome: lazy(async () => (await import('./WelcomePage.tsx')).WelcomePage),
    rules: lazy(async () => (await import('./rules/RulesPage.tsx')).RulesPage, 'extras'),
    playtest: lazy(async () => (await import('./playtest/Playtest.tsx')).Playtest, 'extras'),
    'what-if': lazy(async () => (await import('./playtest/WhatIf.tsx')).WhatIf, 'extras'),
    options: lazy(async () => (await import('./options/OptionsPage.tsx')).OptionsPage, 'extras'),
    print: lazy(async () => (await import('./PrintPage.tsx')).PrintPage, 'extras'),
    display: lazy(async () => (await import('./Display.tsx')).Display, 'extras'),
  },
  beside: lazy(async () => (await import('./Panes.tsx')).Panes),
  guide,
  oneLine: {
    character: () => t('Dutch: Brawler ++, Tough'),
    trait: () => t('The sheriff’s brother +'),
    show: ({ name, attributes }: TraitText) => `${name} ×${shortWorth(traitDoublings(attributes.length))}`,
  },
  get runner(): string {
    return t('ST');
  },
  isMidPlay: (state, session, table) => openAuctions(state, session ?? table, table).length > 0,
  tellings: loader(async () => (await import('./tellings.ts')).d0Tellings),
  ending: loader(async () => (await import('./ending/ending.tsx')).ending),
  flashes: loader(async () => (await import('./flashes.ts')).flashes, 'extras'),
  tour: loader(async () => (await import('./tour/tours.ts')).tours, 'extras'),
};
