// A card is a visit by one character, with no more of its home than the code has room for.
import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import { type Action, together } from '../../../log/gate.ts';
import { effectId, type Id, idFromBytes, idToBytes } from '../../../log/ids.ts';
import type { NewEvent } from '../../../log/kind.ts';
import type { History } from '../../../log/log.ts';
import {
  afterCard,
  type Cards,
  type CharacterCard,
  hereAlready,
  introduce,
  NOT_THIS_GAME,
  sheetHere,
  sheetReader,
} from '../../../table/card/card.ts';
import { defaultLook } from '../../../table/faces/face.ts';
import { mergeAll } from '../../../table/seats.ts';
import { sessionOf } from '../../../table/sessions.ts';
import { CharacterHanded, CharacterWritten } from '../characters.ts';
import { SuggestionAnswered } from '../conflict/answers.ts';
import { traitName, traitValue } from '../fields.ts';
import { isCrossed } from '../list/entries.ts';
import type { LooseSheet } from '../loose-sheet.ts';
import { CharacterCast, uncast } from '../opening/roles.ts';
import { isUnderWay } from '../opening/steps.ts';
import { type FantasyState, traitsOf } from '../state.ts';
import { TraitWritten } from '../traits.ts';
import { type Home, isEmpty, luggageFrom } from './luggage.ts';
import { VisitorArrived } from './visit.ts';

/** Of removed traits and crossed-off entries, which matter only where the character has been before. */
const LATEST = 3;

// A version is left out where it is the first. A removed trait's value is negative.
const version = v.optional(field.id);
const signed = v.union([traitValue, field.whole(-99, -1)]);
const sheetSchema = v.tuple([
  v.tuple([field.name, version]),
  v.tuple([field.words, version]),
  field.list(v.tuple([field.effect, traitName, signed, version])),
  field.list(v.tuple([field.effect, field.whole(0, 2 ** 40)])),
  field.list(v.tuple([field.effect, field.id])),
]);

const sheetOn = sheetReader('fantasy', sheetSchema);

const replacedOn = ({ standing }: History, character: Id): Id[] =>
  standing.flatMap((event) => {
    if (TraitWritten.is(event) || CharacterWritten.is(event))
      return event.body.character === character ? event.body.replaces : [];
    if (SuggestionAnswered.is(event)) return event.body.target === character ? event.body.saw : [];
    const packed = VisitorArrived.is(event) && event.body.characters.find(({ id }) => id === character);
    return packed ? [...packed.words, ...packed.traits].flatMap(({ saw }) => saw) : [];
  });

/** The first to arrive in a session plays at once, unless the List has yet to have its say. */
function casting(state: FantasyState, seat: Id, character: Id, isListed: boolean): NewEvent[] {
  const session = sessionOf(state, seat)?.id;
  if (!session || !uncast(state, session).includes(seat) || (isListed && !isUnderWay(state, session))) return [];
  return [CharacterCast.create({ session, character, part: '' })];
}

const welcome =
  (card: CharacterCard, chosen: Id): Action<FantasyState> =>
  (state, actor, history) => {
    const read = sheetOn(card);
    if (!read) return NOT_THIS_GAME;
    const [[name, named], [aim, aimed], traits, entries, crossed] = read;
    const { id, seen } = card;
    const here = sheetHere(state, card);
    const seat = here && !here.left ? here.seat : chosen;
    const npc = sessionOf(state, seat)?.gm === seat;
    const home: Home = {
      own: [
        {
          ...{ id, npc, name: { value: name, version: named ?? id }, strives: { value: aim, version: aimed ?? id } },
          traits: traits.map(([trait, name, value, version = id]) => {
            return { id: trait, version, value: { name, value: Math.abs(value), removed: value < 0 } };
          }),
        },
      ],
      earned: [
        ...entries.map(([entry, seconds]) => ({ id: entry, character: id, time: seconds * 1000, crosses: [] })),
        ...crossed.map(([entry, cause]) => ({ id: entry, character: id, time: 0, crosses: [cause] })),
      ],
      knows: new Set([id, ...seen]),
    };
    const { copies, ...luggage } = luggageFrom(state, history, home, seat);
    // A kept sheet has no history, so its namesake here is never behind it.
    if (card.time === 0 && copies[id]) return hereAlready(name);
    const reclaimed = here?.left ? [CharacterHanded.create({ character: here.id, seat, npc })] : [];
    if (isEmpty(luggage)) return here?.left ? reclaimed : hereAlready(name);
    // So that an older card, shown later, is known for one.
    for (const packed of luggage.characters) (packed.traits[0] ?? packed.words[0])?.saw.push(...seen);
    const arrived = { ...VisitorArrived.create({ table: id, name, seat, ...luggage }), after: afterCard(card, actor) };
    const firstTime = here || copies[id] ? [] : [...introduce(card), ...casting(state, seat, id, entries.length > 0)];
    return together(() => [arrived, ...reclaimed, ...firstTime], mergeAll(copies))(state, actor, history);
  };

export const fantasyCards: Cards<FantasyState> = {
  welcome,
  isPlayed: (state, card) => !!sheetHere(state, card) && !sheetHere(state, card)?.left,
  pack(from, id) {
    const { state } = from;
    const sheet = state.characters[id];
    if (!sheet?.name.value) return null;
    const edited = ({ version }: { version: Id }): Id[] => (version === id ? [] : [version]);
    const lost = sheet.traits.filter((trait) => trait.value.removed && !trait.sameAs && trait.copied !== trait.version);
    const traits = [...traitsOf(sheet), ...lost.slice(-LATEST)].map((trait) => {
      const { name, value, removed } = trait.value;
      return [trait.id, name, removed ? -value : value, ...edited(trait)];
    });
    const earned = state.list.filter(({ character }) => character === id);
    const entries = earned.filter((entry) => !isCrossed(state, entry.id));
    const crossed = earned.filter((entry) => isCrossed(state, entry.id)).slice(-LATEST);
    return {
      seen: replacedOn(from, id),
      sheet: [
        ...[sheet.name, sheet.strives].map((part) => [part.value, ...edited(part)]),
        traits,
        entries.map((entry) => [entry.id, Math.ceil(entry.time / 1000)]),
        crossed.map((entry) => [entry.id, state.crosses[entry.id]?.[0]?.cause]),
      ],
    };
  },
  likeness(card) {
    const read = sheetOn(card);
    if (!read) return null;
    const [[name], [aim], traits, { length: entries }] = read;
    return { name, aim, entries, traits: traits.flatMap(([, name, dice]) => (dice > 0 ? { name, dice } : [])) };
  },
};

/** For a sheet that is kept on a phone. It may be an old copy of a table's character, so it goes by an id of its own. */
export function looseCard({ id: kept, name, strives, traits }: LooseSheet & { id: Id }): CharacterCard {
  const id = idFromBytes(idToBytes(kept).reverse());
  const look = defaultLook(kept, [name, ...traits.map((trait) => trait.name)]);
  const packed = traits.map((trait, at) => [effectId(id, at), trait.name, trait.value]);
  const sheet = [[name.slice(0, field.LIMITS.name)], [strives], packed, [], []];
  return { game: 'fantasy', id, time: 0, ...look, seen: [], sheet };
}
