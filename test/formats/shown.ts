import { spentTraits, traitsOf } from '../../src/games/d0/sheet.ts';
import { harmOf } from '../../src/games/fantasy/harm.ts';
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
      name: character.name,
      points: character.points,
      traits: traitsOf(character).map(({ value }) => value),
      spent: spentTraits(character).map(({ value }) => value.name),
      marks: character.marks.map(({ text }) => text),
    })),
  }),
};

/** What people would see of a table. A release may change the state's shape, and this with it, but not what it gives. */
export const whatItShows = ({ state, events, unread }) => ({
  name: state.name,
  events: events.length,
  unread,
  seats: each(state.seats, ({ name }) => name),
  sessions: each(state.sessions, ({ number, present, ended }) => [number, present.length, ended]),
  notes: each(state.notes, ({ value }) => value),
  ...ofGame[state.game](state),
});
