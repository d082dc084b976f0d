import { create } from 'mutative';
import * as v from 'valibot';
import type { TableEvent } from '../../log/event.ts';
import * as field from '../../log/fields.ts';
import { type Action, refuse, together } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { say } from '../../log/message.ts';
import { idHere, type Matches, namesakes, type Other } from '../bring.ts';
import { CharacterHanded } from '../character/events.ts';
import type { Character } from '../character/record.ts';
import type { GameRules } from '../game.ts';
import { mergeAll } from '../seats.ts';
import { sessionOf } from '../sessions.ts';
import { type Arrival, SnapshotArrived, unpack } from '../snapshot/arrival.ts';
import { packCharacters } from '../snapshot/packing.ts';
import { type PackedCharacter, type Snapshot, snapshotFields } from '../snapshot/snapshot.ts';
import type { TableState } from '../state.ts';
import type { UnreadCard } from './code.ts';

/** A snapshot of one character. It names no table and no person, and holds nothing but the open sheet. */
export interface Card {
  game: string;
  /** Its table's logical time, in seconds, rounded up. 0 for a sheet that belongs to no table. */
  time: number;
  character: PackedCharacter;
  items: Snapshot['items'];
}

export const nameOn = ({ character }: Card): string => character.name?.value ?? '';

/** Null for a character with no name. */
export function cardOf({ state, time }: Pick<Other, 'state' | 'time'>, game: GameRules, id: Id): Card | null {
  const { characters, items } = packCharacters(state, game, [id]);
  const [character] = characters;
  return character?.name?.value ? { game: state.game, time: Math.ceil(time / 1000), character, items } : null;
}

/** Null if it does not hold one character of this game. */
export function openCard(unread: UnreadCard, game: GameRules): Card | null {
  const { characters, items } = snapshotFields(game.sheets);
  const given = 'sheet' in unread ? game.readCardV1(unread) : { characters: [unread.character], items: unread.items };
  const read = v.safeParse(v.object({ characters, items }), given);
  const [character] = read.success ? read.output.characters : [];
  if (!read.success || !character || !v.is(field.name, character.name?.value)) return null;
  if (read.output.items.some((item) => item.character !== character.id)) return null;
  return { game: unread.game, time: unread.time, character, items: read.output.items };
}

/** The card's character at a table, whatever it has been merged into. */
export const sheetHere = (state: TableState, { character }: Card): Character | undefined =>
  state.characters[idHere(state, state.characters, character.id) ?? ''];

/** The one that its player has here under the same name, as after typing it in. */
function copyHere(state: TableState, card: Card, seat: Id | null): Matches {
  const ours = Object.values(state.characters).filter((sheet) => sheet.seat === seat && !sheet.retired);
  return namesakes(
    [{ id: card.character.id, name: nameOn(card) }],
    ours.map(({ id, name }) => ({ id, name: name.value })),
  );
}

/** Tries it on a copy of the state, so that what counts as news is decided in one place. */
function bringsNews(state: TableState, game: GameRules, arrival: Arrival, { id }: Character): boolean {
  const [sent = id] = arrival.characters.map((packed) => packed.id);
  const merged: Arrival = JSON.parse(JSON.stringify(arrival), (_, value) => (value === sent ? id : value));
  const tried = create({ ...state }, (draft) => unpack(draft, game.sheets, merged, { id, time: 0 } as TableEvent));
  const shown = (at: TableState): string => {
    const { name, aim, traits } = at.characters[id] as Character;
    return JSON.stringify([name, aim, traits, game.sheets.items(at, [id])]);
  };
  return shown(tried) !== shown(state);
}

/** If someone here plays it already, the card only brings news, and it stays theirs. */
export const welcome =
  (game: GameRules, card: Card, chosen: Id): Action<TableState> =>
  (state, actor, history) => {
    if (card.game !== state.game) return refuse('other-game', say('card.otherGame'));
    const { character, items } = card;
    const here = sheetHere(state, card);
    const seat = here && !here.left ? here.seat : chosen;
    const copy = here ? {} : copyHere(state, card, seat);
    const known = new Set(game.sheets.items(state, here ? [here.id] : []).map(({ item }) => item.id));
    const arrival: Arrival = {
      ...{ from: '', by: 'card', seat, characters: [character], items, pages: [] },
      fresh: [...(here ? [] : [character.id]), ...items.flatMap(({ id }) => (known.has(id) ? [] : id))],
      saw: { stage: sessionOf(state, actor.seat)?.id ?? history.table },
    };
    const reclaimed = here?.left ? [CharacterHanded.create({ character: here.id, seat })] : [];
    // A sheet from no table has no history, so its namesake here is never behind it.
    const isStale = here ? !bringsNews(state, game, arrival, here) : card.time === 0 && character.id in copy;
    if (isStale) return here?.left ? reclaimed : refuse('nothing-new', say('card.nothingNew', { name: nameOn(card) }));

    // It follows all that happened at home, however wrong a clock was there.
    const arrived = { ...SnapshotArrived.create(arrival), after: card.time * 1000 };
    const firstTime = here || character.id in copy ? [] : (game.welcome?.(state, chosen, arrival) ?? []);
    return together(() => [arrived, ...reclaimed, ...firstTime], mergeAll(copy))(state, actor, history);
  };

/** For each card from `home` that came to `host`: its player's seat at home, and the one that they took. */
const seatsTaken = (host: Other, home: Other): [Id, Id][] =>
  host.standing.filter(SnapshotArrived.is).flatMap(({ body: { seat, characters } }) => {
    const own = home.state.characters[idHere(home.state, home.state.characters, characters[0]?.id ?? '') ?? '']?.seat;
    const taken = seat && idHere(host.state, host.state.seats, seat);
    return own && taken ? [[own, taken]] : [];
  });

/** The seats that cards in either direction have shown to be one person's, whatever they are called now. */
export const cardHolders = (here: Other, other: Other): Matches =>
  Object.fromEntries([...seatsTaken(other, here).map(([ours, theirs]) => [theirs, ours]), ...seatsTaken(here, other)]);
