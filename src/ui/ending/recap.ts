import { endingOf, factsOf } from '../../table/ending/ending.ts';
import { type Player, sentence, type Tale } from '../../table/ending/recap.ts';
import { beatsOn } from '../../table/stage/beats.ts';
import type { Beat, Session, TableState } from '../../table/state.ts';
import { t, translate } from '../../words/t.ts';
import { seatName } from '../context/names.ts';

const BEATS: Record<Beat['kind'], (text: string) => string> = {
  scene: (name) => `— ${name} —`,
  line: sentence,
  twist: (text) => `${t('And then, a twist.')} ${sentence(translate(text))}`,
};

function castText(state: TableState, { gm }: Session, cast: readonly Player[]): string {
  const players = cast.filter(({ isRunners }) => !isRunners);
  const met = cast.filter(({ isRunners }) => isRunners).map(({ name }) => name);
  const billed = players.map(({ name, seat }) => `${name} (${seatName(state, seat)})`);
  const opening = gm
    ? t('This is the story of {cast}, as told with {name}.', { cast: billed, name: seatName(state, gm) })
    : t('This is the story of {cast}.', { cast: billed });
  return [
    players.length > 0 && opening,
    ...players.map(({ name, aim }) => aim && sentence(t('{name} had one aim: {aim}', { name, aim }))),
    met.length > 0 &&
      (players.length > 0
        ? t('In their path stood {cast}.', { cast: met })
        : t('This is the story of {cast}.', { cast: met })),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The session as a story, in paragraphs. Empty if nothing is known of it. */
export function toldRecap(state: TableState, session: Session, { cast, situation, deeds }: Tale): string {
  const { epilogues } = endingOf(state, session.id);
  const fates = cast.flatMap(({ character, name }) => {
    const text = epilogues[character]?.value;
    return text ? sentence(text.includes(name) ? text : t('As for {name}: {text}', { name, text })) : [];
  });
  const facts = factsOf(state, session.id).map(({ note }) => sentence(note.value.text || note.value.title));
  const told = beatsOn(state, session.id).map(({ time, kind, text }) => ({ time, text: BEATS[kind](text) }));
  return [
    castText(state, session, cast),
    situation && sentence(situation),
    ...[...told, ...deeds].sort((a, b) => a.time - b.time).map(({ text }) => text),
    fates.join('\n'),
    facts.length > 0 && `${t('And this much is now known.')} ${facts.join(' ')}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export const recapOf = (state: TableState, session: Session, tale: Tale): string =>
  endingOf(state, session.id).recap?.value || toldRecap(state, session, tale);
