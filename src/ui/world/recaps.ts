import type { GameRules } from '../../table/game.ts';
import type { TableState } from '../../table/state.ts';
import { storyOf } from '../../table/story/story.ts';
import type { Passage } from '../../table/world/links.ts';
import { sessionTitle, wording } from '../context/names.ts';
import { dayOf } from '../history/dates.ts';
import { recapOf } from '../story/recap.ts';

export interface Recap extends Passage {
  title: string;
  day: string;
}

/** Of every session that has anything to tell, oldest first. A generator, so that a screen can pause it. */
export function* recapsOf(state: TableState, rules: GameRules, namesPlayers = true): Generator<Recap> {
  for (const session of Object.values(state.sessions)) {
    const { id, started } = session;
    const text = recapOf(state, rules, storyOf(state, rules, id, wording), namesPlayers);
    if (text) yield { id, session: id, text, title: sessionTitle(session), day: dayOf(started) };
  }
}
