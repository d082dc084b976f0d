import { expect, test } from 'vitest';
import { peopleAt } from '../../src/app/runtime/people.ts';
import { scriptsFor } from '../../src/app/scenarios/built-in.ts';
import { beats, gm, propose } from '../../src/games/fantasy/alone/gm.ts';
import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { sayDone, traitWishes } from '../../src/games/fantasy/conflict/done.ts';
import { addOpponent, claim, listWishes, offerFor } from '../../src/games/fantasy/conflict/offers.ts';
import { andRoll } from '../../src/games/fantasy/conflict/rolling.ts';
import { isOut } from '../../src/games/fantasy/harm.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { endSession } from '../../src/table/sessions.ts';
import { gameForOne, seeds } from './support.ts';

const scripts = scriptsFor('fantasy');

/** Claims and answers at random. */
const anyTurn =
  ({ phone, roll, pick }) =>
  ({ hero, now: { scene, foe, contest } }) => {
    const { state } = phone;
    if (beats(contest, foe.id, hero)) return phone.act(answer(contest.id, foe.id, hero, pick(['accept', 'harm'])));
    if (contest.outcome) return phone.act(propose(contest, hero, foe.id, pick([scene.fair, scene.bold, scene.bold])));
    const member = contest.members.find(({ character }) => character === hero);
    const open = [
      ...[hero, foe.id].flatMap((owner) => traitWishes(state, owner)),
      ...listWishes(state, contest, hero).map(([wish]) => wish),
      ...(roll(6) === 1 ? [{ from: 'nothing' }] : []),
    ].filter((wish) => offerFor(state, contest, member, wish)?.bar === null);
    const stops = open.length === 0 || roll(7) === 1;
    return phone.act(stops ? sayDone(contest.id, [hero]) : andRoll(claim(contest.id, hero, pick(open))));
  };

test.each(scripts)(
  '$title always ends, by the rules, and every branch can happen',
  (script) => {
    const unseen = new Set(
      script.scenes.flatMap(({ offer, fair, bold }) => [
        offer.accepted,
        offer.refused,
        fair.accepted,
        bold.accepted,
        bold.refused,
      ]),
    );
    let outs = 0;
    for (const seed of seeds(200)) {
      if (seed > 30 && unseen.size === 0) break;
      const game = gameForOne(fantasy, gm, script, seed);
      const { played, session, hero } = game.play(anyTurn(game), seed % 4 === 0);
      const { state, log, notices } = game.phone;
      if (isOut(state, session, hero)) outs++;
      else expect(played).toHaveLength(3);
      expect(log.standing.filter(({ body }) => body.overruled)).toEqual([]);
      expect(notices).toEqual([]);
      for (const { result } of played) unseen.delete(result);
    }
    expect([...unseen]).toEqual([]);
    expect(outs).toBeGreaterThan(0);
  },
  60_000,
);

/** The player rolls nothing, and so loses. */
function lose(game, reply) {
  const { hero, now } = game.settle();
  game.phone.act(sayDone(now.contest.id, [hero]));
  game.settle();
  game.phone.act(answer(now.contest.id, now.foe.id, hero, reply));
  return game.settle();
}

test('an accepted bargain goes on the sheet, earns a List entry, and picks the next scene', () => {
  const game = gameForOne(fantasy, gm, scripts[0], 1);
  const { hero, now } = lose(game, 'accept');
  const { characters, list } = game.phone.state;
  expect(characters[hero].traits.at(-1).value).toMatchObject({ name: 'nameless', value: 3 });
  expect(list.map(({ character }) => character)).toEqual([hero]);
  expect(now.scene.name).toBe('The kitchen');
  expect(lose(gameForOne(fantasy, gm, scripts[0], 1), 'harm').now.scene.name).toBe('The bride’s side');
});

test('behind, the app turns the weakness against the player, and leaves their strengths alone', () => {
  const turned = new Set();
  for (const seed of seeds(12)) {
    const game = gameForOne(fantasy, gm, scripts[0], seed, 0);
    const { hero, now } = game.settle();
    for (const wish of traitWishes(game.phone.state, hero)) game.phone.act(andRoll(claim(now.contest.id, hero, wish)));
    for (const { character, source } of game.settle().now.contest.claims)
      if (character !== hero && source.owner === hero) turned.add(source.name);
  }
  expect([...turned]).toEqual(['loves a bargain']);
});

test('the story goes on with an opponent that the player added, and ends with the session', () => {
  const game = gameForOne(fantasy, gm, scripts[0], 3);
  const { session, now } = game.settle();
  game.phone.act(addOpponent(now.contest.id, 0, 2));
  expect(game.play(anyTurn(game)).played.length).toBeGreaterThan(0);

  const other = gameForOne(fantasy, gm, scripts[0], 3);
  other.phone.act(endSession(session));
  expect(other.settle().now).toBeUndefined();
});

test('the app’s seat is nobody to wait for', () => {
  const { phone } = gameForOne(fantasy, gm, scripts[0], 1);
  expect(peopleAt(phone.state, phone.device, null)).toEqual([]);
});
