import { type Signal, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import type { Id } from '../../log/ids.ts';
import type { Chapter } from '../../table/chronicle.ts';
import type { TableState } from '../../table/state.ts';
import { storyOf } from '../../table/story/story.ts';
import { bare } from '../../table/world/links.ts';
import { t } from '../../words/t.ts';
import type { Game } from '../context/game.ts';
import { sessionTitle, wording } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { chaptersOf } from '../history/chapters.ts';
import { dayOf } from '../history/dates.ts';
import { gather, type Story, useStory } from '../history/use-story.ts';
import { recapOf } from '../story/recap.ts';
import type { Recap } from './book.ts';

export interface Annals {
  chapters: Chapter[];
  /** The recaps and then the chronicle's lines, each newest first. */
  passages: { id: Id; text: string; session: Id | null; title: string }[];
}

/** Of every session that has anything to tell, oldest first. */
export function recapsOf(state: TableState, { rules }: Game, namesPlayers = true): Promise<Recap[]> {
  function* tell(): Generator<Recap> {
    for (const session of Object.values(state.sessions)) {
      const { id, started } = session;
      const text = recapOf(state, storyOf(state, rules, id, wording), namesPlayers);
      if (text) yield { id, session: id, text, title: sessionTitle(session), day: dayOf(started) };
    }
  }
  return gather(tell());
}

async function annalsOf({ log, lines }: Story, game: Game): Promise<Annals> {
  const chapters = chaptersOf(lines, log.state);
  const recaps = await recapsOf(log.state, game);
  const passages = [
    ...chapters.flatMap(({ lines, session, title }) => lines.map((line) => ({ ...line, session, title }))),
    ...recaps.map(({ id, text, title }) => ({ id, text, session: id, title: t('Recap of {title}', { title }) })),
  ].reverse();
  // Ahead of the first keystroke of a search.
  function* prepare(): Generator<string> {
    for (const { text } of passages) yield bare(text);
  }
  await gather(prepare());
  return { chapters, passages };
}

const kept = new WeakMap<TableRuntime, { asked?: Story; annals: Signal<Annals | null> }>();

/** The chronicle and the recaps. Null at first, and a moment behind after a change. */
export function useAnnals(): Annals | null {
  const { table, game } = useTable();
  const story = useStory();
  const held = kept.get(table) ?? { annals: signal(null) };
  kept.set(table, held);
  useEffect(() => {
    if (!story || held.asked === story) return;
    held.asked = story;
    annalsOf(story, game).then((annals) => {
      if (held.asked === story) held.annals.value = annals;
    }, console.error);
  }, [story]);
  return held.annals.value;
}
