import { openAuctions } from '../../games/d0/auctions.ts';
import { d0 } from '../../games/d0/ruleset.ts';
import type { D0State } from '../../games/d0/state.ts';
import { t } from '../../words/t.ts';
import type { Game, Tab } from '../context/game.ts';
import { lazy } from '../kit/lazy.tsx';
import { guide } from './guide.ts';
import { nameOf } from './names.ts';
import { PlayPage } from './play/PlayPage.tsx';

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
    write: lazy(async () => (await import('./sheet/pages.ts')).WritePage),
    welcome: lazy(async () => (await import('./WelcomePage.tsx')).WelcomePage),
    rules: lazy(async () => (await import('./rules/RulesPage.tsx')).RulesPage),
    playtest: lazy(async () => (await import('./playtest/Playtest.later.tsx')).Playtest, 'later'),
    'what-if': lazy(async () => (await import('./playtest/WhatIf.later.tsx')).WhatIf, 'later'),
    house: lazy(async () => (await import('./playtest/HouseRules.later.tsx')).HouseRules, 'later'),
    options: lazy(async () => (await import('./options/OptionsPage.tsx')).OptionsPage),
    print: lazy(async () => (await import('./PrintPage.later.tsx')).PrintPage, 'later'),
    display: lazy(async () => (await import('./Display.tsx')).Display),
  },
  beside: lazy(async () => (await import('./Panes.tsx')).Panes),
  guide,
  nameOf,
  get runner(): string {
    return t('ST');
  },
  isMidPlay: (state, session, table) => openAuctions(state, session ?? table, table).length > 0,
  story: async () => (await import('./story.ts')).d0Story,
  lore: async () => (await import('../../games/d0/lore.ts')).d0Lore,
  ending: async () => (await import('./ending/ending.tsx')).ending,
  keepsakes: async () => (await import('./keepsakes.later.ts')).keepsakes,
  tour: async () => (await import('./tour.later.ts')).tour,
  meeting: async () => ({ characters: (state) => Object.values(state.characters) }),
};
