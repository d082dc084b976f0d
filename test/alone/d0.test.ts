import { expect, test } from 'vitest';
import { scriptsFor } from '../../src/app/scenarios/built-in.ts';
import { acceptSacrifice, sacrificePrice, st } from '../../src/games/d0/alone/st.ts';
import { announce } from '../../src/games/d0/announce.ts';
import { bidOf } from '../../src/games/d0/auctions.ts';
import { makeMove } from '../../src/games/d0/bids.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { isAvailable } from '../../src/games/d0/sheet.ts';
import { gameForOne, seeds } from './support.ts';

const scripts = scriptsFor('d0');

const anyTurn =
  ({ phone, roll, pick, byApp }) =>
  ({ hero, now: { scene, foe, contest } }) => {
    const bid = bidOf(contest, hero).traits.map(({ trait }) => trait);
    const open = phone.state.characters[hero].traits.filter((trait) => isAvailable(trait) && !bid.includes(trait.id));
    if (open.length > 0 && roll(6) > 1)
      return phone.act(makeMove(contest.id, hero, { do: 'bid', trait: pick(open).id }));
    const price = sacrificePrice(phone.state, contest, hero);
    if (price && roll(2) === 1) phone.act(acceptSacrifice(contest.id, hero, scene.sacrifice.text, price));
    expect(byApp(announce(contest.id, foe.id))).not.toHaveProperty('refused');
  };

test.each(scripts)(
  '$title always ends, by the rules, and every branch can happen',
  (script) => {
    const unseen = new Set(script.scenes.flatMap(({ won, paid, lost }) => [won, paid, lost]));
    for (const seed of seeds(200)) {
      if (seed > 30 && unseen.size === 0) break;
      const game = gameForOne(d0, st, script, seed);
      const { played, hero } = game.play(anyTurn(game), seed % 4 === 0);
      const { state, notices } = game.phone;
      expect(played.map(({ contest }) => contest.frame)).toEqual([1, 2, 3]);
      expect(state.characters[hero].marks).toHaveLength(
        played.filter(({ scene, result }) => result !== scene.won).length,
      );
      expect(notices).toEqual([]);
      for (const { result } of played) unseen.delete(result);
    }
    expect([...unseen]).toEqual([]);
  },
  60_000,
);

/** Bids the traits at these places, and gives the auction as the app then leaves it. */
function bid(game, places) {
  const { hero, now } = game.settle();
  const { traits } = game.phone.state.characters[hero];
  for (const at of places) game.phone.act(makeMove(now.contest.id, hero, { do: 'bid', trait: traits[at].id }));
  return game.settle().now;
}

test.each(scripts.flatMap((script) => script.ready.map((_, hero) => [script.title, hero, script])))(
  'in %s, character %i can win all three with no sacrifice, by holding back and by a refresh',
  (_, hero, script) => {
    const game = gameForOne(d0, st, script, 1, hero);
    for (const places of [
      [0, 1],
      [3, 4, 5],
      [0, 1, 2],
    ]) {
      const { contest, foe } = bid(game, places);
      game.byApp(announce(contest.id, foe.id));
    }
    expect(game.settle().played.map(({ scene, result }) => result === scene.won)).toEqual([true, true, true]);
  },
);

test('the ST strikes out what does not apply, by its attribute', () => {
  const game = gameForOne(d0, st, scripts[0], 1, 0);
  const { contest } = bid(game, [3]);
  expect(bidOf(contest, game.progress().hero).traits).toMatchObject([{ struck: 'in zero gravity' }]);
});

test('the ST prices the player’s own sacrifices, and refuses a second that is only words', () => {
  const game = gameForOne(d0, st, scripts[0], 1, 0);
  const { hero, now } = game.settle();
  const [best] = game.phone.state.characters[hero].traits;
  for (const [text, trait] of [
    ['My hat', null],
    ['Flying', best.id],
    ['My other hat', null],
  ])
    game.phone.act(makeMove(now.contest.id, hero, { do: 'offer', text, trait }));
  expect(bidOf(game.settle().now.contest, hero).sacrifices.map(({ doublings }) => doublings)).toEqual([1, 4, 0]);
});
