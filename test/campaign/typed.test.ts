import { expect, test } from 'vitest';
import { enterDrawn } from '../../src/games/fantasy/opening/drawing.ts';
import { writeSituation } from '../../src/games/fantasy/opening/opening.ts';
import { makeRole } from '../../src/games/fantasy/opening/roles.ts';
import { stepDue } from '../../src/games/fantasy/opening/steps.ts';
import { fieldText, pickValue, typeTrait } from '../../src/games/fantasy/typed-trait.ts';
import { plain } from '../../src/log/text.ts';
import { undo } from '../../src/log/undo.ts';
import { writeNote } from '../../src/table/notes.ts';
import { gather } from '../../src/table/parallel.ts';
import { markPresent } from '../../src/table/sessions.ts';
import { worldMarkdown } from '../../src/ui/world/markdown.ts';
import { chronicleOf, tableOf } from './support.ts';

/** A letter at a time, over a trait that is there. */
const typing = (text) =>
  [...text].reduce((trait, _, at) => typeTrait(trait, text.slice(0, at + 1)), { name: 'siren', value: 4 });

test.each([
  ['genie 6', 'genie', 6],
  ['genie: 6 ', 'genie', 6],
  ['genie (12)', 'genie', 12],
  ['brave - 5', 'brave', 5],
  ['brave – 5', 'brave', 5],
  ['catch-2', 'catch-2', 4],
  ['genie', 'genie', 4],
  ['Route 66', 'Route 66', 4],
  ['Legion 9 2', 'Legion 9', 2],
  ['6', '6', 4],
])('“%s” is the trait %s, at %i', (text, name, value) => {
  expect(typing(text)).toMatchObject({ name, value });
  expect(fieldText(typing(text))).toBe(text);
});

test.each([
  [['The Legion 9'], 'The Legion 9', 3],
  [['Legion ', 'Legion 1', 'Legion 10'], 'Legion 10', 3],
  [['Legion 9 ', 'Legion 9 5'], 'Legion 9', 5],
  [['g', 'genie 5'], 'genie', 5],
])('“Legion 9”, worth 3, edited through %j, is %s at %i', (texts, name, value) => {
  expect(texts.reduce(typeTrait, { name: 'Legion 9', value: 3 })).toMatchObject({ name, value });
});

test('a tapped value takes the place of a typed one, and leaves a number in the name alone', () => {
  const trait = pickValue(typing('Legion 9 2'), 5);
  expect([fieldText(trait), trait.value]).toEqual(['Legion 9', 5]);
});

test('letters with a stroke, and joined ones, match as they are typed', () => {
  expect(['Łódź', 'Søren', 'Đặng', 'Straße', 'Æsir'].map(plain)).toEqual(['lodz', 'soren', 'dang', 'strasse', 'aesir']);
});

test('a direction mark turns no sentence, and a note’s own text keeps it', () => {
  const table = tableOf({ Aino: [], '\u202EBen': ['\u2067Bo\u200F'] });
  const session = table.act(gather(table.id.Aino, Object.keys(table.state.seats)));
  table.act(writeSituation(session, 'At the \u202Bford', []));
  table.act(writeNote({ topic: 'lore', title: '', text: '\u2067שלום\u2069', removed: false }));
  const told = Object.values(chronicleOf(table)).join();
  expect(told).toContain('Ben joined the table.');
  expect(told.match(/\p{Bidi_Control}.*/u)[0]).toBe('\u2068שלום\u2069”.');
  expect(worldMarkdown(table.state)).toContain('### שלום\n\n\u2067שלום\u2069');
});

test('one player’s early pick skips neither the draw nor the List', () => {
  const table = tableOf({ Gus: [], Aino: [], Ben: ['Bo'] });
  const { Gus, Aino, Ben } = table.id;
  table.list('Bo');
  const session = table.act(gather(Gus, [Aino, Ben]));
  table.act(makeRole(session, Aino, { name: 'Newt', traits: [] }));
  expect(stepDue(table.state, session)).toBe('draw');
  table.act(enterDrawn(session, { text: 'A siren', characters: [], table: 'deck:test', source: 'Test', row: 0 }));
  expect(stepDue(table.state, session)).toBe('list');
});

test('a GM who leaves a session, or moves to another, no longer runs it', () => {
  const table = tableOf({ Gus: [], Aino: [] });
  const { Gus, Aino } = table.id;
  const session = table.act(gather(Gus, [Aino]));
  const gm = () => table.state.sessions[session].gm;
  const left = table.act(markPresent(session, Gus, false));
  expect(gm()).toBeNull();
  table.act(undo(left));
  expect(gm()).toBe(Gus);
  table.act(gather(Gus, []));
  expect(gm()).toBeNull();
});
