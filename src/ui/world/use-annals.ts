import { type Signal, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import type { Id } from '../../log/ids.ts';
import type { Chapter } from '../../table/chronicle.ts';
import { bare } from '../../table/world/bare.ts';
import { t } from '../../words/t.ts';
import type { Game } from '../context/game.ts';
import { useTable } from '../context/use-table.ts';
import { chaptersOf } from '../history/chapters.ts';
import { type Narration, useNarration } from '../history/use-narration.ts';
import { gather } from '../kit/gather.ts';
import { recapsOf } from './recaps.ts';

export interface Annals {
  chapters: Chapter[];
  /** The recaps and then the chronicle's lines, each newest first. */
  passages: { id: Id; text: string; session: Id | null; title: string }[];
}

async function annalsOf({ log, lines }: Narration, game: Game): Promise<Annals> {
  const chapters = chaptersOf(lines, log.state);
  const recaps = await gather(recapsOf(log.state, game.rules));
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

const kept = new WeakMap<TableRuntime, { asked?: Narration; annals: Signal<Annals | null> }>();

/** The chronicle and the recaps. Null at first, and a moment behind after a change. */
export function useAnnals(): Annals | null {
  const { table, game } = useTable();
  const narration = useNarration();
  const held = kept.get(table) ?? { annals: signal(null) };
  kept.set(table, held);
  useEffect(() => {
    if (!narration || held.asked === narration) return;
    held.asked = narration;
    annalsOf(narration, game).then((annals) => {
      if (held.asked === narration) held.annals.value = annals;
    }, console.error);
  }, [narration]);
  return held.annals.value;
}
