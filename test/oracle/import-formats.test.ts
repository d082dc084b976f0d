import { describe, expect, test } from 'vitest';
import { EVEN, notesOf, OMENS, read, rowsOf } from './support.ts';

const notRun = (text) => notesOf(text).flatMap((note) => /“(.*)” is not run/.exec(note)?.[1] ?? []);
const missing = (text) => notesOf(text).filter((note) => note.includes('There is no table'));

test.each([
  ['Perchance', '// mine\ntitle\n  Omens\n\nomen\n\tFog^3 // often\n\tSalt, stolen ^2\n\tNäkki\n\tNever^0', OMENS],
  ['Inspiration Pad', '; mine\nTable: Omens\n3:Fog\n2:Salt,&\nstolen\nNäkki\n\nTable: More\nx', OMENS],
  ['its lookup', 'Table: Omens\nType: Lookup\nRoll: 1d6\n1-3:Fog\n4-5: Salt, stolen\n6:Näkki\nEndTable:', OMENS],
  ['a book’s “Table:”', 'Table: Omens\nd6 Omen\n1-3 Fog\n4-5 Salt, stolen\n6 Näkki', OMENS],
  [
    'Roll20',
    '!import-table-item --O --Fog --3 --https://x/a--1.png\n!import-table-item --O --Salt<%%44%%> stolen --2\n!import-table-item --O --Näkki',
    OMENS,
  ],
  ['strings and commas', '"Fog",\n"Salt, stolen",\n"Näkki"', EVEN],
  ['a program’s list', 'export const omens: string[] = [\n  \'Fog\', // wet\n  "Salt, stolen",\n  `Näkki`,\n];', EVEN],
  ['a list on one line', "omens = ['Fog', 'Salt, stolen', 'N\\u00e4kki']", EVEN],
  ['the end of a list', '"Fog", "Salt, stolen",\n"Näkki"\n],', EVEN],
  ['YAML', 'omens:\n  - Fog\n  - "Salt, stolen"\n  - Näkki\nmore:\n  - x', EVEN],
  ['quoted cells', '"3","Fog"\n"2","Salt, stolen"\n"1","Näkki"', OMENS],
  ['German', 'W6 Omen\n1 bis 3 Fog\n4 oder 5 Salt, stolen\n6 Näkki', OMENS],
  ['German columns', 'Wurf (1W6);Omen\n1 bis 3;Fog\n4 bis 5;Salt, stolen\n6;Näkki', OMENS],
  ['Finnish', '2n4 Enne\n2-3 A\n4-6 B\n7-8 C', ['3 A', '10 B', '3 C']],
  ['Finnish columns', '| 2N4 | Enne |\n|-|-|\n| 2-3 | A |\n| 4-8 | B |', ['3 A', '13 B']],
  ['two parts', 'd6;d6 Omen\n1;1-2 A\n1;3-6 B\n2-6;1-6 C', ['2 A', '4 B', '30 C']],
  [
    'two parts that no range can say',
    '| dice: 1d6;1d6 | O |\n|-|-|\n| 1-3;1-2 | A |\n| 1-3;3-6 | B |\n| 4-6;1-6 | C |',
    ['6 A', '12 B', '18 C'],
  ],
  ['two unlike dice', '1d4;1d10\tOmen\n1;1-10\tA\n2-4;1-10\tB', ['10 A', '30 B']],
  [
    'd66 with no header',
    '11 a nun\n12 a spy\n13 The King\n14 The Queen\n15 The Fool',
    ['1 a nun', '1 a spy', '1 The King', '1 The Queen', '1 The Fool'],
  ],
  [
    'd66 with a gap',
    'd66\n11 a nun\n12 The King\n13 a spy\n15 The Queen\n16 The Fool',
    ['1 a nun', '1 The King', '1 a spy', '1 The Queen', '1 The Fool'],
  ],
])('%s', (_name, text, rows) => {
  expect(rowsOf(text)).toEqual(rows);
});

test.each([
  [
    'Perchance',
    'dice = {import:dice-plugin}\nbeast\n  wolf\n    size = 2\n  heron\noutput\n  A {red|grey} [beast.titleCase] by [b = beast]',
    'A {red|grey} [beast] by [beast]',
    ['dice = {import:dice-plugin}', 'size = 2', '[beast.titleCase]', '[b = beast]', '{red|grey}'],
  ],
  [
    'Inspiration Pad',
    'Table: Road\nSet: n=2\n{1d4} [@beast], [@2 beast >> implode]\nTable: beast\nwolf',
    '{1d4} [beast], [beast], [beast]',
    ['Set: n=2', '[@2 beast >> implode]', '{1d4}'],
  ],
  [
    'Tracery',
    '{"beast": ["wolf"], "place": "ford", "origin": ["#[hero:#beast#]place# of #hero.capitalize#"]}',
    '[place] of [hero]',
    ['[hero:#beast#]', '#hero.capitalize#'],
  ],
  [
    'Roll20',
    '!import-table-item --Road --[[1d4]] <%%91%%><%%91%%>1t<%%91%%>Beast<%%93%%><%%93%%><%%93%%> --1 --\n!import-table-item --Beast --wolf --1 --',
    '1d4 [Beast]',
    ['[[1d4]]'],
  ],
  [
    'Obsidian',
    '| d2 | Road |\n|-|-|\n| 1-2 | `dice: 1d4` `dice: 2[[My note#^beasts]]` `dice: [[N^who]]\\|Name` |\n\n## Wild things\n- Wolf\n- Heron\n\n^beasts\n\n| Name | Trade |\n|-|-|\n| Ada | smith |\n^who',
    '1d4 [beasts], [beasts] [who]',
    ['dice: [[N^who]]\\|Name'],
  ],
])('%s keeps its references, and names what is not run', (_name, text, row, named) => {
  expect([read(text).tables[0].rows[0].text, notRun(text), missing(text)]).toEqual([row, named, []]);
});

describe('Foundry', () => {
  const table = (formula, ...results) => JSON.stringify({ name: 'Loot', formula, results });
  const row = (low, high, text, more) => ({ range: [low, high], text, ...more });

  test('rows come up together wherever their ranges meet', () => {
    expect(rowsOf(table('1d6', row(1, 6, 'Coins'), row(5, 6, 'A gem')))).toEqual(['4 Coins', '2 Coins, A gem']);
    expect(rowsOf(table('1d1', row(1, 1, 'Coins'), row(1, 1, 'A gem')))).toEqual(['1 Coins, A gem']);
    expect(rowsOf(table('1d2', row(1, 1, 'Coins'), row(1, 1, 'A gem')))).toEqual(['1 Coins', '1 A gem']);
  });

  test.each([
    ['@UUID[Compendium.dnd5e.items.Item.aB3dE6gH9jK2mN5p]', '(a link)'],
    ['@Compendium[shop.goods.Wet map]', 'Wet map'],
    ['@UUID[Compendium.loot-tables.goods.Item.portableOven0001]{Oven}', 'Oven'],
    ['@Compendium[shop.loot-tables.abc]{Gems}', '[Gems]'],
    ['&amp;Reference[prone apply=false]', 'prone'],
    ['@Check[type:reflex|dc:20|basic:true]', 'reflex DC 20'],
    ['@Damage[2d6[fire]]', '2d6 fire'],
    ['[[/damage 2d6 fire average=true]]', '2d6 fire'],
  ])('%s', (text, plain) => {
    expect(rowsOf(table('1d1', row(1, 1, text)))).toEqual([`1 ${plain}`]);
  });

  test.each([
    ['shop.vegetables', 'Leek'],
    ['tabletop-tables.items', 'Leek'],
    ['shop.rolltables', '[Leek]'],
  ])('a row from the compendium %s', (collection, plain) => {
    expect(rowsOf(table('1d1', row(1, 1, 'Leek', { type: 2, collection, resultId: 'a' })))).toEqual([`1 ${plain}`]);
  });
});
