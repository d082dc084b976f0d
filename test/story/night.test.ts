import { describe, expect, test } from 'vitest';
import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { adjustHarm } from '../../src/games/fantasy/harm.ts';
import { makeFromLine } from '../../src/games/fantasy/one-line.ts';
import { makeRole, takeRole } from '../../src/games/fantasy/opening/roles.ts';
import { addTrait, editTrait } from '../../src/games/fantasy/traits.ts';
import { undo } from '../../src/log/undo.ts';
import { writeOnSheet } from '../../src/table/character/events.ts';
import { writeEpilogue, writeRecap } from '../../src/table/ending/ending.ts';
import { setPicture, showPicture } from '../../src/table/pictures/events.ts';
import { endSession } from '../../src/table/sessions.ts';
import { beginScene, tellLine } from '../../src/table/stage/beats.ts';
import { returningAfter } from '../../src/table/story/night.ts';
import { nameOf } from '../../src/ui/context/names.ts';
import { closeCallOf } from '../../src/ui/night/close-call.ts';
import { nightText, posterOf, shortened } from '../../src/ui/night/poster.ts';
import { editor, mentionsIn } from '../../src/ui/publish/mentions.ts';
import { catchUpOf, cliffhangerOf } from '../../src/ui/story/highlights.ts';
import { sectionsOf } from '../../src/ui/story/recap.ts';
import { rulesOf } from '../campaign/support.ts';
import { showdown, tollhouse } from '../e2e/support/nights.ts';
import { fantasyTable } from '../e2e/support/tables.ts';
import { exampleTable, traitOf } from '../fantasy/support.ts';
import { recap, story } from '../world/support.ts';

const lastOf = ({ state }) => Object.keys(state.sessions).at(-1);
const paragraphs = (phone, session = lastOf(phone)) => recap(phone, session).split('\n\n');
const part = (phone, title, session = lastOf(phone)) =>
  paragraphs(phone, session)
    .find((text) => text.startsWith(title))
    ?.split('\n')
    .slice(1);
const read = (how, phone, ...more) => how(phone.state, rulesOf(phone), story(phone, lastOf(phone)), ...more);
const said = (entries) => entries.map(({ label, words }) => words || label);

test('a recap is the table’s words as they were typed, under labels, with the epilogues first', () => {
  expect(paragraphs(tollhouse().founder).map((text) => text.split('\n'))).toEqual([
    [
      'Epilogues',
      'Grum: “He buys the manor, and never remembers why he wanted it.”',
      'Nettle: “She wears his ring on a string, where she can watch it.”',
      'Ilse of the Far Bank: “She rows at night now, and does not look down.”',
    ],
    [
      'Scenes',
      'The river is up, the toll is a memory, and the wedding is tonight.',
      '— The crossing —',
      'Abbess Orrow beat Grum',
      '— The wedding —',
      'The bride’s veil is dripping, and nobody mentions it.',
    ],
    ['Revealed', 'The Eel King: “the ferrywoman’s father”'],
    [
      'Bargains',
      'Abbess Orrow: “You cross, but I keep your memory of the gold.” · Grum accepted · gained “a hole in my memory 3”',
      'The Eel King: “Come home to the river, daughter.” · Ilse of the Far Bank refused · took 2 harm',
    ],
    ['Went out', 'Ilse of the Far Bank'],
    [
      'The closest roll',
      'Does Nettle marry the Eel King in her sister’s place? · The Eel King beat Nettle, Grum and Ilse of the Far Bank',
    ],
    ['Now known', 'Nobody rings a bell within sight of the river.'],
    [
      'The cast',
      'Grum: Be called “my lord” once · played by Ben',
      'Nettle · played by Aino',
      'Ilse of the Far Bank · played by Cleo',
      'Abbess Orrow',
      'The Eel King',
      'Run by Gus',
    ],
  ]);
});

test('a d0 recap has each attempt, what it cost, and the bids of the closest auction', () => {
  const { founder } = showdown();
  expect(paragraphs(founder).slice(0, -1)).toEqual([
    'Epilogues\nGunman: “She rides west.”',
    'What it cost\nDutch: “a hat with a hole in it” · A consequence',
    'The closest auction\nDutch: “I kick the barrel away”\nGunman: “I shoot the rope” · Gunman beat Dutch, thanks to Trickshot and Steady Hand',
  ]);
  const [{ id }] = read(sectionsOf, founder).find(({ name }) => name === 'auction').entries;
  expect(read(closeCallOf, founder, id)).toMatchObject([
    { name: 'Gunman', bid: '8', won: true },
    { name: 'Dutch', bid: '4', won: false },
  ]);
});

test('the closest roll shows which dice were matched, and which won', () => {
  const { founder, conflict } = tollhouse();
  const marks = { winning: '!', aside: '-', '': '' };
  const hands = read(closeCallOf, founder, conflict);
  expect(hands.map(({ dice }) => dice.map(({ face, fate }) => face + marks[fate]).join(' '))).toEqual([
    '6! 6! 6- 4- 3- 1-',
    '6- 4- 2 2',
    '5 3- 1-',
    '4 4- 3-',
  ]);
});

test('an opponent with no name goes unsaid, and a result that repeats is counted', () => {
  const table = fantasyTable({ Gus: {}, Aino: { Ilse: { taster: 4 } } }).startSession();
  table.id.Opponent = table.founder.act(makeFromLine(table.session, table.id.Gus, 'brute 3'));
  table.founder.act(writeOnSheet(table.id.Opponent, 'name', 'Opponent'));
  table.beat('Ilse', 'Opponent').beat('Ilse', 'Opponent', 'harm').beat('Opponent', 'Ilse');
  expect(paragraphs(table.founder)[0]).toBe('Won and lost\nIlse won\u00a0×2\nIlse lost');
  expect(recap(table.founder, table.session)).not.toContain('Opponent');
});

describe('who went out', () => {
  const hurt = () => {
    const table = exampleTable();
    const { aino, efreet, kid, beat } = table;
    return { ...table, refusal: aino.act(answer(beat(aino, efreet, kid, 4), efreet, kid, 'harm')) };
  };

  test('stays told when the sheet later grows, and nobody goes out of an old session when it shrinks', () => {
    const { aino, efreet, kid, spirit, session, beat } = hurt();
    aino.act(answer(beat(aino, spirit, efreet, 4), spirit, efreet, 'harm'));
    aino.act(endSession(session));
    for (const [character, name, value] of [
      [kid, 'street kid', 9],
      [efreet, 'genie', 1],
    ]) {
      const { id, version } = traitOf(aino, character, name);
      aino.act(editTrait(character, id, { name, value, removed: false }, [version]));
    }
    expect(part(aino, 'Went out')).toEqual(['Kid']);
  });

  test('is not whoever was healed, or took the refusal back', () => {
    const { aino, kid, session, refusal } = hurt();
    const healing = aino.act(adjustHarm(session, kid, -1));
    expect(part(aino, 'Went out')).toBeUndefined();
    aino.act(undo(healing));
    expect(part(aino, 'Went out')).toEqual(['Kid']);
    aino.act(undo(refusal));
    expect(part(aino, 'Went out')).toBeUndefined();
  });
});

test('where no reveal was recorded, it is a trait that one of the GM’s gained in play', () => {
  const table = fantasyTable({ Gus: { Vesna: { proud: 3 } }, Aino: { Ilse: { taster: 4 } } }).startSession();
  const { founder, id } = table;
  const gain = (who, name) => founder.act(addTrait(id[who], name, 4));
  gain('Vesna', 'tall');
  founder.act(tellLine('The toast.'));
  gain('Vesna', 'the lost heir');
  gain('Ilse', 'brave');
  table.beat('Ilse', 'Vesna');
  expect(part(founder, 'Revealed')).toEqual(['Vesna: “the lost heir 4”']);
});

test('a scene has its picture, and what else was shown takes its place among the scenes', () => {
  const { aino, kid } = exampleTable();
  const picture = (letter) => ({ hash: letter.repeat(43), width: 4, height: 3, size: 9 });
  const scene = aino.act(beginScene('The ford'));
  aino.act(setPicture(scene, picture('a')));
  aino.act(setPicture(kid, picture('b')));
  for (const letter of 'ab') aino.act(showPicture(picture(letter), ''));
  const letter = aino.act(showPicture(picture('c'), 'The letter'));
  expect(read(sectionsOf, aino)[0].entries).toMatchObject([
    { words: 'The ford', pictured: scene },
    { words: 'The letter', pictured: letter },
  ]);
});

describe('three lines', () => {
  test('of an ending are the reveal, the last thing said, and the epilogue of someone who returns', () => {
    expect(said(read(cliffhangerOf, tollhouse().founder))).toEqual([
      'the ferrywoman’s father',
      'Come home to the river, daughter.',
      'She rows at night now, and does not look down.',
    ]);
  });

  test('bring back nothing that an edit took out of the recap', () => {
    const { founder } = tollhouse();
    const session = lastOf(founder);
    const edit = founder.act(writeRecap(session, recap(founder, session).replace(/.*Come home.*\n/, ''), []));
    expect(said(read(cliffhangerOf, founder))).not.toContain('Come home to the river, daughter.');
    founder.act(writeRecap(session, 'We met.\n\nWe fought.\n\nWe drowned.\n\nOr did we?', [edit]));
    expect(said(read(cliffhangerOf, founder))).toEqual(['We fought.', 'We drowned.', 'Or did we?']);
  });

  test('for a newcomer have what is now known, and give way to tonight’s', () => {
    const table = tollhouse();
    const { founder } = table;
    const lines = () => said(catchUpOf(founder.state, rulesOf(founder), table.session ?? undefined));
    const fact = 'Nobody rings a bell within sight of the river.';
    expect(lines()).toEqual(['the ferrywoman’s father', 'Come home to the river, daughter.', fact]);
    table.startSession('Gus');
    founder.act(beginScene('The belfry'));
    founder.act(tellLine('Someone rings it.'));
    expect(lines()).toEqual([fact, 'The belfry', 'Someone rings it.']);
  });
});

test('an old session ends with who did come back, whatever the List says now', () => {
  const table = tollhouse();
  const { founder, id } = table;
  const first = lastOf(founder);
  const returning = () =>
    returningAfter(founder.state, rulesOf(founder), story(founder, first)).map((one) => nameOf(founder.state, one));
  expect(returning()).toEqual(['Grum', 'Ilse of the Far Bank']);
  table.startSession('Gus');
  founder.act(takeRole(table.session, id.Aino, id.Nettle));
  table.endSession();
  expect(returning()).toEqual(['Nettle']);
});

describe('what is shared', () => {
  const sharing = ({ state }, game, namesPlayers = false) => {
    return { state, game, session: Object.values(state.sessions).at(-1), namesPlayers, now: 0 };
  };

  test.each([posterOf, nightText])(
    'names no player unasked, and offers each typed name for changing: %o',
    async (write) => {
      const table = tollhouse().startSession('Gus');
      const { founder, id, session } = table;
      id.nameless = founder.act(makeRole(session, id.Cleo, { name: null, traits: [] }, ''));
      founder.act(writeOnSheet(id.Grum, 'name', 'Ben’s troll'));
      founder.act(beginScene('At Aino’s'));
      table.beat('Grum', 'nameless');
      founder.act(writeEpilogue(session, id.Grum, 'He owes Gus a drink.', []));
      const written = (edit) => JSON.stringify(write(sharing(founder, rulesOf(founder)), edit));
      expect(written(String)).not.toContain('Cleo');
      expect(new Set((await mentionsIn(founder.log, written)).map(({ name }) => name))).toEqual(
        new Set(['Aino', 'Ben', 'Gus']),
      );
      expect(written(editor(founder.log, () => true))).not.toMatch(/\b(Aino|Ben|Cleo|Gus)\b/);
    },
  );

  test('ends with who will return', () => {
    const { founder } = tollhouse(false);
    const { title, text } = nightText(sharing(founder, rulesOf(founder)), String);
    expect([title, text.split('\n\n').at(-1)]).toEqual([
      'The Drowned Tollhouse',
      'Will return\nGrum\nIlse of the Far Bank',
    ]);
  });

  test('keeps every epilogue and a line of each section, however much it is shortened', () => {
    const { founder } = tollhouse();
    let poster = posterOf(sharing(founder, rulesOf(founder)), String);
    while (shortened(poster)) poster = shortened(poster);
    expect(poster.sections.map(({ name, entries }) => `${name} ${entries.length}`).join()).toBe(
      'epilogues 3,scenes 1,reveals 1,bargains 1,out 1,roll 1,facts 1',
    );
  });
});
