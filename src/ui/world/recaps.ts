import type { GameRules } from '../../table/game.ts';
import type { TableState } from '../../table/state.ts';
import { storyOf } from '../../table/story/story.ts';
import type { Passage } from '../../table/world/links.ts';
import { sessionTitle, wording } from '../context/names.ts';
import { dayOf } from '../history/dates.ts';
import { editedRecap, type Section, sectionsOf, textOf } from '../story/recap.ts';

export interface Recap extends Passage {
  title: string;
  day: string;
  /** Those that `text` was made from. None, if someone has edited it. */
  sections: Section[];
}

/** Of every session that has anything to tell, oldest first. A generator, so that a screen can pause it. */
export function* recapsOf(state: TableState, rules: GameRules, namesPlayers = true): Generator<Recap> {
  for (const session of Object.values(state.sessions)) {
    const { id, started } = session;
    const edited = editedRecap(state, id);
    const sections = edited ? [] : sectionsOf(state, rules, storyOf(state, rules, id, wording), namesPlayers);
    const text = edited || textOf(sections);
    if (text) yield { id, session: id, text, sections, title: sessionTitle(session), day: dayOf(started) };
  }
}
