import { expect, test } from 'vitest';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { tellerOf } from '../../src/log/telling.ts';
import { narrate } from '../../src/table/chronicle.ts';
import { inheritAll } from '../../src/table/snapshot/packing.ts';
import { playerOf } from '../../src/ui/context/names.ts';
import { chaptersOf } from '../../src/ui/history/chapters.ts';
import { characterTellings } from '../../src/ui/history/character-tellings.ts';
import { tableTellings } from '../../src/ui/history/table-tellings.ts';
import { editor, mentionsIn } from '../../src/ui/publish/mentions.ts';
import { tellWithoutPlayers, withoutPlayers } from '../../src/ui/publish/without-players.ts';
import { chronicleMarkdown, worldMarkdown } from '../../src/ui/world/markdown.ts';
import { heirOf, inheritance } from '../campaign/inheritance.ts';
import { sheet } from '../fantasy/support.ts';
import { seatPhones } from '../support/phones.ts';
import { sampleWorld } from './sample-world.ts';

const NAMES = ['Ben K.', 'Pekka', 'Rich', 'Will', 'Zoë Virtanen', '美咲', 'Aino', 'Sam A', 'Sam B'];
const seated = () => seatPhones(fantasy, 'fantasy', NAMES)[0];
const { log } = seated();
const passages = async (log, ...texts) =>
  (await mentionsIn(log, (edit) => texts.map(edit))).map(({ before, name, after }) => `${before}[${name}]${after}`);

test.each([
  ['It barks. Ben’s dog! Yes.', ['[Ben]’s dog'], 'It barks. Player 1’s dog! Yes.'],
  ["Ben K.'s dog", ["[Ben K.]'s dog"], "Player 1's dog"],
  ['Pekan koira', ['[Pekan] koira'], 'Player 2:n koira'],
  ['Kiitos Virtaselle', ['Kiitos [Virtaselle]'], 'Kiitos Player 5:lle'],
  ['a rich hunter', ['a [rich] hunter'], 'a Player 3 hunter'],
  ['Iron Will', ['Iron [Will]'], 'Iron Player 4'],
  ['zoe virtanen brings tea', ['[zoe virtanen] brings tea'], 'Player 5 brings tea'],
  ['美咲の犬', ['[美咲]の犬'], 'Player 6の犬'],
  ['Ask Sam', ['Ask [Sam]'], 'Ask Someone'],
  ['A bench, a willow, vitamin K, ainoa, Player 2', [], 'A bench, a willow, vitamin K, ainoa, Player 2'],
])('%s is shown as %j, and changes only if chosen', async (typed, shown, changed) => {
  expect(await passages(log, typed)).toEqual(shown);
  expect(editor(log, () => false)(typed)).toBe(typed);
  expect(editor(log, () => true)(typed)).toBe(changed);
});

test('one mention changes without the others', async () => {
  const typed = 'Rich plays a rich hunter';
  const [first] = await mentionsIn(log, (edit) => edit(typed));
  expect(editor(log, ({ key }) => key === first.key)(typed)).toBe('Player 3 plays a rich hunter');
});

test('a character’s name is asked about once, wherever it stands', async () => {
  const phone = seated();
  sheet(phone, 'Iron Will', { strong: 3 });
  expect(await passages(phone.log, 'Iron Will', 'Kit beat Iron Will.', 'Will was late.')).toEqual([
    'Iron [Will]',
    '[Will] was late',
  ]);
});

test('the players of an earlier age are left out too', () => {
  const { aino, mori } = inheritance();
  const heir = heirOf(aino, fantasy, inheritAll(aino.state, fantasy));
  expect([playerOf(withoutPlayers(heir.state), mori), playerOf(heir.state, mori)]).toEqual(['Someone', 'Dara']);
  expect(editor(heir.log, () => true)('Ben’s dog bit Eero')).toBe('Someone’s dog bit Player 1');
});

test('the chronicle numbers the players, and the notes change as chosen', () => {
  const { log, state } = sampleWorld().phone;
  const tell = tellerOf([...tableTellings('GM'), ...characterTellings(fantasy, () => 'The GM')]);
  const text = chronicleMarkdown('Salt', chaptersOf([...narrate(log, tellWithoutPlayers(tell))], state), String);
  expect(text).toMatch(/Player 4 joined the table.*with Player 1 as GM.*Player 3 made Grum/s);
  expect(text).not.toMatch(/Gus|Aino|Ben|Dara/);
  expect(
    worldMarkdown(
      state,
      editor(log, () => true),
    ),
  ).toContain('to Player 2’s delight');
});
