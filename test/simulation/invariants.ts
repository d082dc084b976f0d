import { spentBy } from '../../src/games/fantasy/conflict/dividing.ts';
import { countedClaims } from '../../src/games/fantasy/conflict/tally.ts';
import { canSpend } from '../../src/games/fantasy/rules/spending.ts';

const areDistinct = (items) => new Set(items).size === items.length;
const wasSaid = ({ notices, dismissed }, start) =>
  Object.keys({ ...notices, ...dismissed }).some((key) => key.startsWith(start));
const ofType = ({ standing }, type) => standing.filter((event) => event.type === type);
const conflictsOf = ({ state }) => Object.values(state.conflicts);
const outcomesOf = (log) => conflictsOf(log).filter(({ outcome }) => outcome);

function isPlain(value) {
  if (typeof value === 'number') return Number.isFinite(value);
  // An id can spell NaN by chance, but has no spaces.
  if (typeof value === 'string') return !/undefined|(^| )NaN([ .,]|$)|\[object/.test(value);
  if (value instanceof Map || value instanceof Set) return false;
  return Object.values(value ?? {}).every(isPlain);
}

/** What must hold of a table however its events met. Each takes the log. */
export const INVARIANTS = {
  any: {
    'every event can be worked in': ({ state }) => !wasSaid(state, 'fault '),
    'the state is plain JSON': ({ state }) => isPlain(state),
    'every note that was written is there': (log) =>
      ofType(log, 'note.write').every(({ makes }) => log.state.notes[makes]),
    'nobody is at a session twice': ({ state }) =>
      Object.values(state.sessions).every(({ present }) => areDistinct(present)),
  },
  fantasy: {
    'no entry is on the List twice': ({ state }) => areDistinct(state.list.map(({ id }) => id)),
    'a conflict recorded twice lists nobody': ({ state }) =>
      state.list.every(({ conflict }) => !state.conflicts[conflict]?.sameAs),
    'a claim counts once': (log) =>
      conflictsOf(log).every((conflict) =>
        areDistinct(countedClaims(conflict).map(({ id, key }) => (conflict.outcome ? id : key))),
      ),
    'no claim is dropped without a notice': (log) =>
      [...ofType(log, 'conflict.claim'), ...ofType(log, 'conflict.bonus')].every(
        ({ id, body }) =>
          log.state.conflicts[body.conflict]?.claims.some((claim) => claim.id === id) ||
          wasSaid(log.state, `orphan ${body.conflict}`),
      ),
    'a winner has one share in each loser': (log) =>
      outcomesOf(log).every(({ outcome }) => areDistinct(outcome.shares.map(({ by, target }) => by + target))),
    'nobody spends more than they won without a notice': (log) =>
      outcomesOf(log).every(({ id, outcome }) =>
        outcome.shares.every(
          ({ by, successes }) =>
            successes === 0 ||
            canSpend(outcome.scores, by, spentBy(outcome, by)) ||
            wasSaid(log.state, `overspent ${id}`),
        ),
      ),
  },
  d0: {
    'no auction is there twice': ({ state }) =>
      areDistinct([...state.auctions.map(({ id }) => id), ...Object.keys(state.past)]),
    'a character has one bid in an auction': ({ state }) =>
      state.auctions.every(({ bids }) => areDistinct(bids.map(({ character }) => character))),
    'a bid names a trait once': ({ state }) =>
      state.auctions.every(({ bids }) => bids.every(({ traits }) => areDistinct(traits.map(({ trait }) => trait)))),
    'the winner was bidding': ({ state }) =>
      state.auctions.every(
        ({ outcome }) => !outcome || outcome.bids.some(({ character }) => character === outcome.winner),
      ),
    'nobody is in debt without a notice, unless the ST put them there': (log) =>
      Object.values(log.state.characters).every(
        ({ id, points }) =>
          points >= 0 ||
          wasSaid(log.state, 'overdrawn ') ||
          ofType(log, 'refresh.adjust').some(({ body }) => body.character === id && body.by < 0),
      ),
  },
};
