import { describe, expect, test } from 'vitest';
import { bringOn as bringOnD0 } from '../../src/games/d0/on-stage.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { bringOn } from '../../src/games/fantasy/on-stage.ts';
import { sheetOfPart } from '../../src/games/fantasy/one-line.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { builtInDecks } from '../../src/oracle/decks/built-in.ts';
import { entryAt } from '../../src/oracle/entry.ts';
import { mixOf } from '../../src/oracle/mix.ts';
import { archetypeOf, suggestedFor } from '../../src/oracle/parts.ts';
import { drawTwist } from '../../src/oracle/twisting.ts';
import { isEmblem, lookOf } from '../../src/table/faces/face.ts';
import { startSession } from '../../src/table/sessions.ts';
import { twistsOn } from '../../src/ui/stage/model.ts';
import { meet, seatPhones } from '../support/phones.ts';

const first = () => 1;
const entriesOf = (deck) => deck.rows.map((_, row) => entryAt(deck, row, [], first));
const namesOf = ({ traits }) => traits.map(({ name }) => name);

test.each(builtInDecks)('everyone in $name has a short name, and a trait or two besides what they are', (deck) => {
  for (const entry of entriesOf(deck)) {
    expect(entry.cast.split('; '), entry.text).toHaveLength(entry.characters.length);
    for (const part of entry.characters) {
      const suggested = suggestedFor(entry, part);
      expect(suggested.name).toMatch(/^\p{Lu}[\p{L} -]{1,19}$/u);
      expect([1, 2]).toContain(suggested.traits.length);
      expect(namesOf(suggested)).not.toContain(archetypeOf(part));
    }
  }
});

test.each(builtInDecks.slice(4))('everyone in $name has a face', (deck) => {
  for (const { characters, emblems } of entriesOf(deck))
    expect(emblems.filter(isEmblem)).toHaveLength(characters.length);
});

test.each(['fantasy', 'd0'])('in %s, a card drawn elsewhere gives a name, traits and a face with no deck', (game) => {
  const [gus, ben] = seatPhones({ fantasy, d0 }[game], game, ['Gus', 'Ben']);
  const session = gus.act(startSession(gus.seat, [ben.seat]));
  const table = { ...builtInDecks[4], rows: builtInDecks[4].rows.slice(0, 1) };
  gus.act(drawTwist({ ...mixOf(gus.state, []), sources: [{ table, weight: 1 }] }, []));
  meet(gus, ben);
  const [entry] = twistsOn(ben.state, session);
  const part = 'the voice on the wreck';
  const suggested = suggestedFor(entry, part);
  ben.act(game === 'd0' ? bringOnD0(part, suggested) : bringOn(session, part, suggested));
  const [made] = Object.values(ben.state.characters);
  expect([made.name.value, made.traits[1].value.name]).toEqual(['Mayday', 'knows what comes next']);
  expect(lookOf(ben.state, made.id).emblem).toBe('ghost');
});

describe('a row of one’s own', () => {
  const draw = (characters, text = 'At the ford') => {
    const who = { id: 'who', name: 'who', rows: [{ weight: 1, text: 'miller', characters: ['a mule = Ned: slow'] }] };
    return entryAt({ id: 'own', name: 'Own', rows: [{ weight: 1, text, characters }] }, 0, [who], first);
  };

  test.each([
    ['Osk: strong, cannot swim', 'Osk', ['strong', 'cannot swim']],
    ['Osk:strong,,cannot swim,', 'Osk', ['strong', 'cannot swim']],
    ['Osk', 'Osk', []],
    [': strong', '', ['strong']],
    ['Osk: rower (how: upstream, at night), old', 'Osk', ['rower (how: upstream, at night)', 'old']],
  ])('casts “%s”', (cast, name, traits) => {
    const entry = draw(['a cat', `the ferryman = ${cast}`, 'a dog']);
    expect(entry.characters).toEqual(['a cat', 'the ferryman', 'a dog']);
    const [cat, ferryman, dog] = entry.characters.map((part) => suggestedFor(entry, part));
    expect([cat, ferryman.name, namesOf(ferryman), dog]).toEqual([undefined, name, traits, undefined]);
  });

  test('keeps the casts of the rows that it draws', () => {
    const entry = draw(['the [who] = Bett: a proud [who]'], 'A [who] in debt');
    expect([entry.characters, entry.cast]).toEqual([['a mule', 'the miller'], 'Ned: slow; Bett: a proud miller']);
  });

  test('can give a trait its dice, and repeats none', () => {
    const entry = draw(['the ferryman = Osk: strong 5, Ferryman, old']);
    expect(sheetOfPart('the ferryman', suggestedFor(entry, 'the ferryman')).traits).toEqual([
      { name: 'ferryman', value: 4 },
      { name: 'strong', value: 5 },
      { name: 'old', value: 2 },
    ]);
  });

  test('records no cast when it gives none', () => expect(draw(['a cat'])).not.toHaveProperty('cast'));
});
