import { expect, test } from 'vitest';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { builtInDecks } from '../../src/oracle/decks/built-in.ts';
import { chooseGenre, drawOnlyFrom, genreOf, mixOf, mixSoFar, shareTables, weigh } from '../../src/oracle/mix.ts';
import { meet, seatPhones } from '../support/phones.ts';

const idsIn = (mix) => mix?.sources.map(({ table }) => table.id.replace('deck:', ''));
const drawsFrom = ({ state }) => idsIn(mixOf(state, builtInDecks));
const FANTASY = ['hearth', 'lanterns', 'salt', 'ashes'];
const own = (text) => ({ id: 'ownownownoA', name: 'Own', rows: [{ weight: 1, text }] });

test('a table that never chose a kind of story draws from the fantasy decks alone', () => {
  const [aino] = seatPhones(fantasy, 'fantasy', ['Aino']);
  expect([genreOf(aino.state), drawsFrom(aino)]).toEqual(['fantasy', FANTASY]);
});

test('a kind of story swaps the built-in decks on every phone, and keeps the table’s own', () => {
  const [aino, ben] = seatPhones(fantasy, 'fantasy', ['Aino', 'Ben']);
  aino.act(shareTables([own('Rain')]));
  aino.act(weigh(own().id, 2));
  for (const [genre, decks] of Object.entries({ stars: ['rust'], today: ['sirens'], fantasy: FANTASY })) {
    aino.act(chooseGenre(genre));
    meet(aino, ben);
    expect([genreOf(ben.state), drawsFrom(ben)]).toEqual([genre, [own().id, ...decks]]);
  }
  aino.act(weigh('deck:rust', 1));
  expect(genreOf(aino.state)).toBeUndefined();
});

test('a phone with only the first deck draws from it, but never a card that the oracle would not give', () => {
  const [aino] = seatPhones(fantasy, 'fantasy', ['Aino']);
  const soFar = () => idsIn(mixSoFar(aino.state, builtInDecks.slice(0, 1)));
  expect(soFar()).toEqual(['hearth']);
  aino.act(chooseGenre('stars'));
  expect(soFar()).toBeUndefined();
  aino.act(shareTables([own('Rain')]));
  aino.act(drawOnlyFrom(own().id));
  expect(soFar()).toEqual([own().id]);
  aino.act(shareTables([own('They say: [salt and starlight]')]));
  expect(soFar()).toBeUndefined();
});
