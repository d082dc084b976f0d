// Evenings that have been played to their end.
import { announce } from '../../../src/games/d0/announce.ts';
import { declare } from '../../../src/games/d0/bids.ts';
import { recordConsequence } from '../../../src/games/d0/marks.ts';
import { answer } from '../../../src/games/fantasy/conflict/answers.ts';
import { closeConflict, recordResult } from '../../../src/games/fantasy/conflict/closing.ts';
import { suggest } from '../../../src/games/fantasy/conflict/dividing.ts';
import { divide } from '../../../src/games/fantasy/conflict/spending.ts';
import { writeSituation } from '../../../src/games/fantasy/opening/opening.ts';
import { makeRole } from '../../../src/games/fantasy/opening/roles.ts';
import { fantasy } from '../../../src/games/fantasy/ruleset.ts';
import { writeOnSheet } from '../../../src/table/character/events.ts';
import { giveFact, writeEpilogue } from '../../../src/table/ending/ending.ts';
import { beginScene, tellLine } from '../../../src/table/stage/beats.ts';
import { reveal } from '../../../src/table/stage/revealing.ts';
import { bid } from '../../d0/support.ts';
import { seededRoll } from '../../support/seeded.ts';
import { d0Table, fantasyTable } from './tables.ts';

const CAST = {
  Aino: { Nettle: { 'hedge witch': 4, sly: 2 } },
  Gus: { 'The Eel King': { 'river god': 6, vain: 3 }, 'Abbess Orrow': { 'toll-keeper': 5 } },
  Ben: { Grum: { 'thrifty troll': 4, huge: 3 } },
  Cleo: { 'Ilse of the Far Bank': { ferrywoman: 2, stubborn: 2 } },
};

/** Two conflicts and their answers, on Aino's phone. With `isTyped` false, nobody writes a word. */
export function tollhouse(isTyped = true, options = {}) {
  const table = fantasyTable(CAST, { name: 'The Drowned Tollhouse', ...options }).startSession('Gus');
  const { founder, id, session } = table;
  const [nettle, king, abbess, grum, ilse] = Object.values(CAST).flatMap(Object.keys);
  const type = (action) => isTyped && founder.act(action);
  const settle = (sides, stakes, rolls, shares) => {
    table.fight(sides, isTyped ? stakes : '');
    for (const [name, faces] of Object.entries(rolls)) table.roll(name, faces);
    founder.act(closeConflict(table.conflict));
    for (const [by, target, successes, words, reply, change = null] of shares) {
      const pair = [table.conflict, id[by], id[target]];
      if (sides[1].length > 1) founder.act(divide(...pair, successes));
      type(suggest(...pair, words, change));
      founder.act(answer(...pair, reply));
    }
  };

  type(writeSituation(session, 'The river is up, the toll is a memory, and the wedding is tonight.', []));
  type(writeOnSheet(id[grum], 'aim', 'Be called “my lord” once'));
  type(beginScene('The crossing'));
  const hole = { trait: null, name: 'a hole in my memory', value: 3, removed: false };
  settle([[abbess], [grum]], '', { [abbess]: [6, 5, 5, 2, 1], [grum]: [4, 3, 2] }, [
    [abbess, grum, 3, 'You cross, but I keep your memory of the gold.', 'accept', hole],
  ]);
  type(beginScene('The wedding'));
  type(tellLine('The bride’s veil is dripping, and nobody mentions it.'));
  type(reveal(fantasy, { kind: 'trait', of: id[king], text: 'the ferrywoman’s father 4' }));
  const rolls = { [king]: [6, 6, 6, 4, 3, 1], [nettle]: [6, 4, 2, 2], [grum]: [5, 3, 1], [ilse]: [4, 4, 3] };
  settle([[king], [nettle, grum, ilse]], 'Does Nettle marry the Eel King in her sister’s place?', rolls, [
    [king, ilse, 2, 'Come home to the river, daughter.', 'harm'],
  ]);
  type(writeEpilogue(session, id[grum], 'He buys the manor, and never remembers why he wanted it.', []));
  type(writeEpilogue(session, id[ilse], 'She rows at night now, and does not look down.', []));
  type(writeEpilogue(session, id[nettle], 'She wears his ring on a string, where she can watch it.', []));
  type(giveFact(session, id.Ben, 'Nobody rings a bell within sight of the river.'));
  return table.endSession();
}

/** A d0 evening, on the ST's phone. */
export function showdown(options = {}) {
  const cast = { Sam: {}, Aino: { Gunman: 'Trickshot +, Steady Hand' }, Ben: { Gymnast: 'Acrobat +, Quick' } };
  const table = d0Table(cast, { opponents: { Dutch: 'Brawler +, Tough' }, ...options }).startSession();
  const { founder, id, session } = table;
  const auction = bid(founder, null, id.Gunman, 'Trickshot', 'Steady Hand');
  bid(founder, auction, id.Dutch, 'Brawler');
  founder.act(declare(auction, id.Gunman, 'I shoot the rope'));
  founder.act(declare(auction, id.Dutch, 'I kick the barrel away'));
  founder.act(announce(auction));
  founder.act(recordConsequence(id.Dutch, 'a hat with a hole in it', auction));
  founder.act(writeEpilogue(session, id.Gunman, 'She rides west.', []));
  return table.endSession();
}

const SYLLABLES = ['Ael', 'Bor', 'Cas', 'Dun', 'Esk', 'Fen', 'Gal', 'Hob', 'Isk', 'Jor'];
const ENDINGS = ['a', 'wyn', 'ric', 'is', 'o', 'eth', 'mund', 'ia', 'el', 'dor'];
const BYNAMES = ['', ' of the Long Marches'];

/** A world of so many characters. Each session brings five, and some of the earlier ones back. */
export function crowd(size) {
  const table = fantasyTable({ Aino: {}, Gus: {}, Ben: {} }, { name: 'The Salt Marches' });
  const { founder, id } = table;
  const roll = seededRoll(size);
  const names = [];
  while (names.length < size) {
    const { session } = table.startSession('Gus');
    const earlier = [...names];
    const fresh = ['Aino', 'Aino', 'Ben', 'Ben', 'Gus'].map((person) => {
      const at = names.length;
      const name = SYLLABLES[at % 10] + ENDINGS[Math.floor(at / 10) % 10] + (BYNAMES[Math.floor(at / 100)] ?? ` ${at}`);
      id[name] = founder.act(makeRole(session, id[person], { name, traits: [{ name: 'bold', value: 9 }] }, ''));
      names.push(name);
      return name;
    });
    for (const [at, name] of fresh.entries()) {
      const others = at % 2 && earlier.length > 0 ? earlier.slice(-30) : fresh.filter((other) => other !== name);
      const other = others[roll(others.length) - 1];
      table.beat(name, other, ['accept', 'harm', null][roll(3) - 1]);
    }
    table.fight([fresh.slice(0, 2), [fresh[4]]]);
    founder.act(recordResult(table.conflict, [{ character: id[fresh[0]], successes: 1 }]));
    table.endSession();
  }
  return table;
}
