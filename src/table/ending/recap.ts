import type { Id } from '../ids.ts';
import { beatsOn } from '../stage/beats.ts';
import { type Beat, type Session, seatName, type TableState } from '../state.ts';
import { listed } from '../words.ts';
import { endingOf, factsOf } from './ending.ts';

/** A character of one session. */
export interface Player {
  character: Id;
  name: string;
  seat: Id | null;
  /** Played by whoever ran the game. */
  isRunners: boolean;
  aim: string;
}

/** What a game knows of one session's story. */
export interface Tale {
  cast: Player[];
  situation: string;
  /** A few sentences for each conflict, and its logical time. */
  deeds: { time: number; text: string }[];
}

/** People's words as a whole sentence. */
export const sentence = (words: string): string =>
  (/[.!?…。]["'”’)]*$/.test(words) ? words : `${words}.`).replace(/^./u, (letter) => letter.toUpperCase());

const BEATS: Record<Beat['kind'], (text: string) => string> = {
  scene: (name) => `— ${name} —`,
  line: sentence,
  twist: (text) => `And then, a twist. ${sentence(text)}`,
};

function castText(state: TableState, { gm }: Session, cast: readonly Player[]): string {
  const players = cast.filter(({ isRunners }) => !isRunners);
  const met = cast.filter(({ isRunners }) => isRunners).map(({ name }) => name);
  const billed = players.map(({ name, seat }) => `${name} (${seatName(state, seat)})`);
  const told = gm ? `, as told with ${seatName(state, gm)}` : '';
  return [
    players.length > 0 && `This is the story of ${listed(billed)}${told}.`,
    ...players.map(({ name, aim }) => aim && sentence(`${name} had one aim: ${aim}`)),
    met.length > 0 && `${players.length > 0 ? 'In their path stood' : 'This is the story of'} ${listed(met)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The session as a story, in paragraphs. Empty if nothing is known of it. */
export function toldRecap(state: TableState, session: Session, { cast, situation, deeds }: Tale): string {
  const { epilogues } = endingOf(state, session.id);
  const fates = cast.flatMap(({ character, name }) => {
    const text = epilogues[character]?.value;
    return text ? sentence(text.includes(name) ? text : `As for ${name}: ${text}`) : [];
  });
  const facts = factsOf(state, session.id).map(({ note }) => sentence(note.value.text || note.value.title));
  const told = beatsOn(state, session.id).map(({ time, kind, text }) => ({ time, text: BEATS[kind](text) }));
  return [
    castText(state, session, cast),
    situation && sentence(situation),
    ...[...told, ...deeds].sort((a, b) => a.time - b.time).map(({ text }) => text),
    fates.join('\n'),
    facts.length > 0 && `And this much is now known. ${facts.join(' ')}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export const recapOf = (state: TableState, session: Session, tale: Tale): string =>
  endingOf(state, session.id).recap?.value || toldRecap(state, session, tale);

/** The last session to have ended here, before this one if one is given. */
export function previousSession(state: TableState, before?: Id): Session | undefined {
  const sessions = Object.values(state.sessions);
  const end = sessions.findIndex(({ id }) => id === before);
  return sessions.slice(0, end < 0 ? undefined : end).findLast(({ ended, from }) => ended && !from);
}
