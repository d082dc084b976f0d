import { type Action, refuse, together } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import type { BodyOf } from '../../../log/kind.ts';
import type { History } from '../../../log/log.ts';
import { say } from '../../../log/message.ts';
import { seatCalled } from '../../../log/state.ts';
import { plain } from '../../../log/text.ts';
import { type Version, type Versioned, versionsOf } from '../../../log/versions.ts';
import { idHere, type Matches, type Other } from '../../../table/bring.ts';
import { FaceChosen } from '../../../table/faces/choosing.ts';
import { lookOf } from '../../../table/faces/face.ts';
import { mergeAll, SeatAdded } from '../../../table/seats.ts';
import { CharactersCarried } from '../heirs/carried.ts';
import { isCrossed } from '../list/entries.ts';
import { type FantasyState, storedName, type Trait } from '../state.ts';
import { traitOn } from '../traits.ts';
import { copiesHere } from './known.ts';
import { VisitorArrived } from './visit.ts';

export type Luggage = Pick<BodyOf<typeof VisitorArrived>, 'characters' | 'entries' | 'crossed'> & {
  /** The characters that are here already as copies, and become one with them. */
  copies: Matches;
};

/** The events that a table has seen, or has had word of from a visitor. */
function knownTo({ standing }: History, { merged }: FantasyState): Set<Id> {
  const visits = standing.filter(VisitorArrived.is);
  const versions = [...visits, ...standing.filter(CharactersCarried.is)]
    .flatMap(({ body }) => [...body.characters])
    .flatMap(({ id, words, traits }) => [
      id,
      ...[...words, ...traits].flatMap(({ version, saw }) => [version, ...saw]),
    ]);
  const crosses = visits.flatMap(({ body }) => body.crossed.map(({ version }) => version));
  return new Set([...standing.map(({ id }) => id), ...versions, ...crosses, ...Object.keys(merged)]);
}

/** What a visitor has at home. */
export interface Home {
  own: { id: Id; npc: boolean; name: Version<string>; strives: Version<string>; traits: Omit<Trait, 'rivals'>[] }[];
  /** Their entries, each with the events that crossed it off. */
  earned: { id: Id; character: Id; time: number; crosses: Id[] }[];
  /** The versions that have been seen there. */
  knows: Set<Id>;
}

/** What one seat of the other table has that this one lacks. Retired and nameless characters stay at home. */
export function luggageOf(
  state: FantasyState,
  history: History,
  other: Other<FantasyState>,
  visitor: Id,
  as: Id | null = null,
): Luggage {
  const own = Object.values(other.state.characters).filter(
    ({ seat, named, retired }) => seat === visitor && named && !retired,
  );
  const earned = other.state.list
    .filter(({ character }) => own.some(({ id }) => id === character))
    .map((entry) => ({ ...entry, crosses: other.state.crosses[entry.id]?.map(({ cause }) => cause) ?? [] }));
  return luggageFrom(state, history, { own, earned, knows: knownTo(other, other.state) }, as);
}

export function luggageFrom(
  state: FantasyState,
  history: History,
  { own, earned, knows }: Home,
  as: Id | null,
): Luggage {
  const ours = knownTo(history, state);
  const replaced = <T>(held: Versioned<T> | undefined): Id[] =>
    held ? versionsOf(held).filter((version) => knows.has(version)) : [];
  const copies = copiesHere(state, own, as);
  const characters = own.flatMap((home) => {
    const here = state.characters[idHere(state, state.characters, home.id) ?? ''];
    const isNews = ({ version }: { version: Id }): boolean => !here || !ours.has(version);
    const copy = state.characters[copies[home.id] ?? ''];
    // Words that were never written at home, or that a copy has too, are nothing to choose between.
    const isMoot = (part: 'name' | 'strives'): boolean =>
      copy !== undefined && ['', plain(copy[part].value)].includes(plain(home[part].value));
    const words = (['name', 'strives'] as const)
      .filter((part) => isNews(home[part]) && !isMoot(part))
      .map((part) => ({ part, text: home[part].value, version: home[part].version, saw: replaced(here?.[part]) }));
    // The traits that a character began with have its id as their version, which a merge here has renamed.
    const first = here && here.id !== home.id ? [here.id] : [];
    const traits = home.traits
      .filter((trait) => isNews(trait) && !trait.sameAs && (here || !trait.value.removed))
      .map(({ id, value, version }) => {
        return { trait: id, value, version, saw: [...first, ...replaced(traitOn(here, id))] };
      });
    return !here || words.length + traits.length > 0
      ? [{ id: home.id, npc: home.npc, isNew: !here, words, traits }]
      : [];
  });

  const listed = new Set(state.list.map(({ id }) => id));
  const entries = earned
    .filter(({ id, crosses }) => !listed.has(id) && crosses.length === 0)
    .map(({ id, character, time }) => ({ id, character, time }));
  const crossed = earned.flatMap(({ id, crosses }) => {
    const version = crosses.find((cause) => !ours.has(cause));
    return version && listed.has(id) && !isCrossed(state, id) ? [{ entry: id, version }] : [];
  });
  return { characters, entries, crossed, copies };
}

export const isEmpty = ({ characters, entries, crossed }: Omit<Luggage, 'copies'>): boolean =>
  characters.length + entries.length + crossed.length === 0;

/** `visitor` is a seat of the other table, and `as` theirs here: null gives them a new one. */
export const visit =
  (other: Other<FantasyState>, visitor: Id, as: Id | null): Action<FantasyState> =>
  (state, actor, history) => {
    const name = storedName(seatCalled(other.state, visitor));
    const { copies, ...luggage } = luggageOf(state, history, other, visitor, as);
    if (isEmpty(luggage)) return refuse('nothing-new', say('visit.nothing-new', { name, table: other.state.name }));
    const seat = as ?? actor.newId();
    const arrived = VisitorArrived.create({ table: other.table, name: other.state.name, seat, ...luggage });
    const faces = luggage.characters
      .filter(({ id, isNew }) => isNew && !copies[id])
      .map(({ id }) => FaceChosen.create({ character: id, ...lookOf(other.state, id) }));
    const drafts = [...(as ? [] : [SeatAdded.create({ name }, seat)]), { ...arrived, after: other.time }, ...faces];
    return together(() => drafts, mergeAll(copies))(state, actor, history);
  };
