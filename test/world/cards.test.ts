import { expect, test } from 'vitest';
import { drawFromWorld, drawOracle } from '../../src/games/fantasy/opening/drawing.ts';
import { isWorldCard, worldCards } from '../../src/oracle/world-cards.ts';
import { startSession } from '../../src/table/sessions.ts';
import { exampleTable } from '../fantasy/support.ts';
import { sampleWorld } from './sample-world.ts';
import { note, pages } from './support.ts';

const rows = Array.from({ length: 9 }, (_, at) => ({
  weight: 1,
  text: `Omen ${at}`,
  characters: [`${at}a`, `${at}b`],
}));
const deck = { id: 'deck:omens', name: 'Omens', rows };
const mix = { sources: [{ table: deck, weight: 1 }], tables: [deck] };
const cardsOf = (phone) => worldCards(phone.state, pages(phone));

test('a first session has no world to draw from', () => {
  const { aino } = exampleTable();
  note(aino, 'The Ford');
  expect(cardsOf(aino)).toEqual([]);
});

test('one card of four is a person, place or thing from an earlier session, in the draw’s own event', () => {
  const { phone, seats } = sampleWorld();
  const session = phone.act(startSession(seats[0], seats));
  note(phone, 'Made up today');
  const cards = cardsOf(phone);
  expect(cards.map(({ text }) => text.split(':')[0])).toEqual([
    ...['Grum', 'Mori', 'Ilse', 'Squire Aldous', 'Vesna'],
    ...['The Salt Ford', 'Harrow Manor', 'The toll key'],
  ]);
  phone.act(drawOracle(session, mix, cards));
  const drawn = () => phone.state.openings[session].drawn;
  expect(drawn().map((entry) => isWorldCard(phone.state, entry))).toEqual([false, false, false, true]);
  expect(phone.log.events.at(-1).type).toBe('opening.draw');

  for (let more = 1; more < cards.length; more++) phone.act(drawFromWorld(session, cards));
  expect(new Set(drawn().map(({ text }) => text)).size).toBe(3 + cards.length);
  expect(phone.refused(drawFromWorld(session, cards))).toBe('nothing-drawn');
});
