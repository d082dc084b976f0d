import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardIndex, cardLabel, DECK_SIZE } from '../../src/oracle/cards.ts';
import { builtInDecks } from '../../src/oracle/decks/built-in.ts';
import { parseDice } from '../../src/oracle/dice.ts';
import { charactersIn, draw, redraw } from '../../src/oracle/draw.ts';
import { entryAt } from '../../src/oracle/entry.ts';
import { numberingOf, rowFor } from '../../src/oracle/numbering.ts';
import { pickIndex } from '../../src/oracle/pick.ts';
import { MAX_ENTRY_LENGTH, partsOf } from '../../src/oracle/random-table.ts';
import { withReferenced } from '../../src/oracle/references.ts';
import { rollingAdvice } from '../../src/ui/oracle/advice.ts';
import { seededRoll } from '../support/seeded.ts';
import { drawFrom, mixOf, tableOf } from './support.ts';

const decks = builtInDecks;
const seeded = { seed: 6, numRuns: 40 };

describe('the built-in decks', () => {
  test.each(decks)('$name has an entry for each card, with two to four characters', ({ rows }) => {
    expect(rows).toHaveLength(DECK_SIZE);
    for (const { text, characters } of rows) {
      expect(new Set(characters).size, text).toBeGreaterThanOrEqual(2);
      expect(characters.length, text).toBeLessThanOrEqual(4);
    }
  });

  test('no entry appears twice', () => {
    expect(new Set(decks.flatMap(({ rows }) => rows.map(({ text }) => text))).size).toBe(6 * DECK_SIZE);
  });

  test('a draw, and a redraw of it, offer as many characters as were asked for', () => {
    fc.assert(
      fc.property(fc.integer(), fc.integer({ min: 1, max: 4 }), fc.nat(20), (seed, count, characters) => {
        const [mix, roll] = [mixOf(...decks.slice(0, count)), seededRoll(seed)];
        const first = draw(mix, { entries: count, characters }, roll);
        const second = redraw(mix, first, 0, characters, roll);
        for (const entries of [first, second]) {
          expect(charactersIn(entries).length).toBeGreaterThanOrEqual(characters);
          expect(new Set(entries.map(({ text }) => text)).size).toBe(entries.length);
        }
        expect(second).not.toContainEqual(first[0]);
        expect(second.slice(1, first.length)).toEqual(first.slice(1));
      }),
      seeded,
    );
  });

  test('a real card stands for one entry', () => {
    expect([cardLabel(0), cardLabel(cardIndex(1, 11)), cardLabel(51)]).toEqual(['A♠', 'Q♥', 'K♣']);
    expect(entryAt(decks[0], 24, [], seededRoll(1))).toMatchObject({
      text: decks[0].rows[24].text,
      characters: partsOf(decks[0].rows[24]),
    });
  });
});

describe('weights', () => {
  test('each row gets exactly as many faces of the die as its weight', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(9), { minLength: 1 }), (weights) => {
        const faces = weights.map(() => 0);
        const total = weights.reduce((sum, weight) => sum + weight);
        for (let face = 1; face <= total; face++) faces[pickIndex(weights, () => face)]++;
        expect(faces).toEqual(weights);
      }),
      seeded,
    );
  });

  test('draws follow the weights of the mix and of the rows, fractions included', () => {
    const weight = fc.constantFrom(0.5, 1, 2, 3.25, 10);
    fc.assert(
      fc.property(fc.integer(), weight, weight, weight, (seed, share, a, b) => {
        const [one, other] = [
          tableOf('one', [
            [a, 'a'],
            [b, 'b'],
          ]),
          tableOf('other', ['c']),
        ];
        const mix = {
          sources: [
            { table: one, weight: share },
            { table: other, weight: 1 },
          ],
          tables: [],
        };
        const [roll, runs] = [seededRoll(seed), 1000];
        const hits = Array.from({ length: runs }, () => draw(mix, { entries: 1 }, roll)[0].text).filter(
          (text) => text === 'a',
        );
        const chance = (share / (share + 1)) * (a / (a + b));
        expect(Math.abs(hits.length - runs * chance)).toBeLessThan(4 * Math.sqrt(runs * chance * (1 - chance)));
      }),
      { ...seeded, numRuns: 15 },
    );
  });

  test('a small table is dealt out and no further', () => {
    const entries = draw(mixOf(tableOf('few', [[1000, 'a'], 'b'])), { entries: 4, characters: 5 }, seededRoll(1));
    expect(entries.map(({ text }) => text).sort()).toEqual(['a', 'b']);
  });

  test('a deck makes up for a table that names nobody', () => {
    const mix = mixOf(tableOf('plain', ['a', 'b', 'c', 'd']), decks[0]);
    mix.sources[0].weight = 1000;
    expect(charactersIn(draw(mix, { entries: 4, characters: 6 }, seededRoll(1))).length).toBeGreaterThanOrEqual(6);
  });
});

describe('references', () => {
  const roll = seededRoll(1);

  test('look in their own collection first, then anywhere, in any letter case', () => {
    const main = tableOf('main', ['[Who] meets [Old_Town.who] at [old town] in [weather]'], { collection: 'River' });
    const tables = [
      tableOf('who', ['a mayor'], { collection: 'Old Town' }),
      tableOf('main', ['the gate'], { collection: 'Old Town' }),
      tableOf('who', ['a ferryman'], { collection: 'River' }),
      tableOf('Weather', ['fog']),
    ];
    expect(drawFrom(main, tables, roll)).toMatchObject({
      source: 'River',
      text: 'a ferryman meets a mayor at the gate in fog',
    });
    expect(withReferenced(main, [...tables, tableOf('unused', ['x'])])).toHaveLength(5);
  });

  test('a character named by a reference is the one that the text drew', () => {
    const main = { id: 'm', name: 'm', rows: [{ weight: 1, text: 'A [who] in debt', characters: ['the [who]'] }] };
    const { text, characters } = drawFrom(main, [tableOf('who', ['smith', 'nun', 'spy'])], roll);
    expect(characters).toEqual([`the ${text.split(' ')[1]}`]);
  });

  test.each([
    ['[nowhere]', /no deck called “nowhere”/],
    ['[self]', /leading back into itself/],
    ['x'.repeat(900) + '[self]'.repeat(50), /grow without end/],
  ])('a draw that cannot finish is cut off with a message (%#)', (text, message) => {
    const entry = drawFrom(tableOf('self', [text]), [], roll);
    expect(entry.problem).toMatch(message);
    expect(entry.text.length).toBeLessThanOrEqual(MAX_ENTRY_LENGTH);
  });

  test('an explosion without a loop is cut off too', () => {
    const tables = Array.from({ length: 12 }, (_, level) =>
      tableOf(`t${level}`, [level < 11 ? `[t${level + 1}]`.repeat(10) : 'ha']),
    );
    expect(drawFrom(tables[0], tables, roll).problem).toMatch(/grow without end/);
  });
});

describe('real dice', () => {
  test.each([
    ['1D20', 'd20', 1, 20, [3, 5], 3],
    ['d%', 'd100', 1, 100, [96, 100], 5],
    ['2W6', '2d6', 2, 12, [6, 8], 16],
    ['d8 + d12', 'd8+d12', 2, 20, [2, 3], 3],
    ['d66', 'd66', 11, 66, [15, 22], 4],
    ['d6+2', 'd6+2', 3, 8, [1, 4], 2],
  ])('%s', (written, label, min, max, range, ways) => {
    const dice = parseDice(written);
    expect([dice.label, dice.min, dice.max, dice.ways(range)]).toEqual([label, min, max, ways]);
  });

  test.each(['dog', 'd0', '99d99', '1d6 * 2'])('%s is not read as dice', (written) => {
    expect(parseDice(written)).toBeNull();
  });

  test('weights number the rows, and an odd total says what to roll', () => {
    const numbering = numberingOf(
      tableOf('t', [
        [3, 'a'],
        [4, 'b'],
      ]),
    );
    expect([0, 1, 3, 4, 7, 8].map((rolled) => rowFor(numbering, rolled))).toEqual([-1, 0, 0, 1, 1, -1]);
    expect(rollingAdvice(numbering)).toBe('Roll a d8, and again if it shows more than 7.');
  });
});
