// Every read of the state's shape for the frozen samples. A release may change these functions, but not what they give.

import { SealedAuction } from '../../src/app/d0/sealed-auction.ts';
import { draftsIn } from '../../src/app/runtime/drafts.ts';
import { PrivateStore } from '../../src/app/runtime/private-store.ts';
import { indexedPrivateDisk } from '../../src/storage/private-disk.ts';
import { openCard, welcome } from '../../src/table/card/card.ts';
import { traitsOf } from '../../src/table/character/record.ts';
import { textOn } from '../../src/ui/card/card-text.ts';
import { nameOf, playerOf, wording } from '../../src/ui/context/names.ts';
import { looseDrafts } from '../../src/ui/kit/remembered.ts';
import { RULES } from './samples.ts';
import './page.ts';
import { spentTraits } from '../../src/games/d0/sheet.ts';
import { harmOf } from '../../src/games/fantasy/harm.ts';
import { pronounsOf } from '../../src/table/care/pronouns.ts';
import { lookOf } from '../../src/table/faces/face.ts';
import { pagesOf } from '../../src/table/world/pages.ts';
import { theList } from '../fantasy/support.ts';

const each = (things, show) => Object.values(things).map(show);

const ofGame = {
  fantasy: (state) => ({
    options: state.options,
    list: theList({ state }),
    characters: each(state.characters, ({ id, name, traits, retired }) => ({
      name: name.value,
      traits: traits.map(({ value }) => value),
      harm: Object.keys(state.sessions).map((session) => harmOf(state, session, id)),
      isRetired: retired !== null,
    })),
    successes: each(state.conflicts, ({ outcome }) => outcome?.shares.map(({ successes }) => successes) ?? null),
  }),
  d0: (state) => ({
    model: state.model,
    columns: state.columns.map(({ name, rate }) => [name, rate]),
    frames: each(state.clocks, ({ frame }) => frame),
    characters: each(state.characters, (character) => ({
      name: character.name.value,
      points: character.points,
      traits: traitsOf(character).map(({ value }) => value),
      spent: spentTraits(character).map(({ value }) => value.name),
      marks: character.marks.map(({ text }) => text),
    })),
  }),
};

/** What people would see of a table. */
export const whatItShows = ({ state, events, unread }) => ({
  name: state.name,
  events: events.length,
  unread,
  seats: each(state.seats, ({ name }) => name),
  sessions: each(state.sessions, ({ number, present, ended }) => [number, present.length, ended]),
  notes: each(state.notes, ({ value }) => value),
  ...ofGame[state.game](state),
});

const personCalled = (state, seat) => state.seats[seat]?.name ?? null;

const sheetOf = {
  fantasy: (state, { id, aim, traits, retired, left }) => ({
    name: nameOf(state, id),
    aim: aim.value,
    holder: playerOf(state, id),
    traits: traits.filter(({ value }) => !value.removed).map(({ value }) => `${value.name} ${value.value}`),
    isRetired: retired !== null,
    isLeft: !!left,
  }),
  d0: (state, character) => ({
    name: character.name.value,
    holder: personCalled(state, character.seat),
    traits: traitsOf(character).map(({ value, spent, lost }) =>
      [value.name, value.column, ...value.attributes.map(({ text }) => text), spent && 'spent', lost && 'lost']
        .filter(Boolean)
        .join(', '),
    ),
    marks: character.marks.map(({ kind, text, mended }) => `${kind}: ${text}${mended ? ', mended' : ''}`),
    isRetired: character.retired !== null,
  }),
};

/** Who is in a table's world, and what is told of them, by id. In d0 the ST's own characters have no holder. */
export const whoIsThere = ({ state, unread }) => ({
  name: state.name,
  unread,
  faults: Object.keys(state.notices).filter((key) => key.startsWith('fault ')),
  people: each(state.seats, ({ id, name }) => [name, pronounsOf(state, id)]),
  sessions: each(state.sessions, ({ number, from, gm, ended }) => [
    number,
    from ?? null,
    personCalled(state, gm),
    ended,
  ]),
  ...(state.game === 'fantasy' && { list: theList({ state }) }),
  characters: Object.fromEntries(
    each(state.characters, (character) => [
      character.id,
      {
        ...sheetOf[state.game](state, character),
        ...lookOf(state, character.id),
        pronouns: pronounsOf(state, character.id),
      },
    ]),
  ),
  pages: Object.fromEntries(
    pagesOf(state, RULES[state.game], wording).map(({ id, name, words, story }) => [
      id,
      { name, words, story: story.map(({ words }) => words).filter(Boolean) },
    ]),
  ),
  sentOut: each(state.convention.sent, ({ name, slot }) => [name, slot]),
});

export function whatACardShows(unread) {
  const card = openCard(unread, RULES[unread.game]);
  return { ...textOn(card, RULES[card.game]), ...card.character.look, pronouns: card.character.pronouns ?? '' };
}

export const welcomeCard = (card, seat) => welcome(RULES[card.game], openCard(card, RULES[card.game]), seat);

export async function privateStoreOf(record) {
  const setup = { table: record.id, disk: indexedPrivateDisk(record), later: setTimeout, now: Date.now };
  const privateStore = new PrivateStore({ ...setup, whenLogSaved: async () => {} });
  await privateStore.open();
  return privateStore;
}

/** What this phone alone knows of each bid in a table's open sealed auction. */
export function sealedBidsAt({ state }, privateStore) {
  const auction = state.auctions.find(({ seal, outcome }) => seal && !outcome);
  const sealed = new SealedAuction({ privateStore }, state, auction, auction.seal.key);
  return Object.fromEntries(
    sealed.seen.map(({ character, traits, sacrifices }) => [
      state.characters[character].name.value,
      {
        traits: traits.map(({ name, struck }) => (struck === null ? name : `(${name})`)),
        sacrifices: sacrifices.map(({ text, doublings }) => [text, doublings]),
        isUnsent: sealed.isUnsent(state.characters[character]),
      },
    ]),
  );
}

/** What is waiting in a field, by the name that 8a76d09 gave it. `stores` are by table. */
export function draftOf(name, stores) {
  const id = Object.keys(stores).find((table) => name.includes(table));
  return (id ? draftsIn({ id, privateStore: stores[id] }, looseDrafts) : looseDrafts).get(name);
}
