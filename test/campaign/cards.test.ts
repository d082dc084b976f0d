import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bringIn } from '../../src/app/runtime/bring.ts';
import { makeSheet } from '../../src/games/d0/characters.ts';
import { ConsequenceRecorded } from '../../src/games/d0/marks.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { editTrait as editD0Trait } from '../../src/games/d0/traits.ts';
import { addEntry, crossEntry } from '../../src/games/fantasy/list/by-hand.ts';
import { looseCard } from '../../src/games/fantasy/loose-sheet.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { editTrait } from '../../src/games/fantasy/traits.ts';
import { undo } from '../../src/log/undo.ts';
import { versionsOf } from '../../src/log/versions.ts';
import { openCard, welcome } from '../../src/table/card/card.ts';
import { readCard } from '../../src/table/card/code.ts';
import { givePronouns, pronounsOf } from '../../src/table/care/pronouns.ts';
import { traitsOf } from '../../src/table/character/record.ts';
import { lookOf } from '../../src/table/faces/face.ts';
import { inheritAll } from '../../src/table/snapshot/packing.ts';
import { textOn } from '../../src/ui/card/card-text.ts';
import { playerOf } from '../../src/ui/context/names.ts';
import { theList, traitOf } from '../fantasy/support.ts';
import { seatPhones } from '../support/phones.ts';
import { heirOf, inheritance } from './inheritance.ts';
import { linkOf, scan } from './support.ts';

const RULES = { fantasy, d0 };
const elsewhere = (game) => seatPhones(RULES[game], game, ['Zed'], 9)[0];

describe('in Persistent Fantasy', () => {
  const reads = ({ state }, id) => traitsOf(state.characters[id]).map(({ value }) => `${value.name} ${value.value}`);
  function change(phone, id, name, changes) {
    const trait = traitOf(phone, id, name);
    phone.act(editTrait(id, trait.id, { ...trait.value, ...changes }, versionsOf(trait)));
  }

  test('a card brings a character with its id, face and entries, once', () => {
    const { aino, mori } = inheritance();
    aino.act(givePronouns(mori, 'she/her'));
    const [link, zed] = [linkOf(aino, mori), elsewhere('fantasy')];
    expect(link.length).toBeLessThan(280);
    expect(JSON.stringify({ ...readCard(link), code: '' })).not.toMatch(new RegExp(`${aino.log.table}|Dara|Salt Road`));
    const arrival = zed.act(scan(zed, link));
    expect(zed.refused(scan(zed, link))).toBe('nothing-new');
    expect([reads(zed, mori), lookOf(zed.state, mori)]).toEqual([reads(aino, mori), lookOf(aino.state, mori)]);
    expect([theList(zed), playerOf(zed.state, mori)]).toEqual([['Mori', 'Mori'], 'Zed']);
    expect(pronounsOf(zed.state, mori)).toBe('she/her');
    zed.act(undo(arrival));
    expect([zed.state.characters, theList(zed)]).toEqual([{}, []]);
    zed.act(scan(zed, link));
    bringIn(zed.engine, aino.engine, {});
    expect([theList(zed), reads(zed, mori), zed.notices]).toEqual([theList(aino), reads(aino, mori), []]);
  });

  test('a newer card brings news, there and back, and an older one takes nothing back', () => {
    const { aino, grum, entries } = inheritance();
    const zed = elsewhere('fantasy');
    const first = linkOf(aino, grum);
    zed.act(scan(zed, first));
    change(aino, grum, 'troll', { value: 4 });
    const second = linkOf(aino, grum);
    change(aino, grum, 'troll', { value: 3 });
    aino.act(crossEntry(entries[2]));
    zed.act(scan(zed, linkOf(aino, grum)));
    for (const older of [first, second]) expect(zed.refused(scan(zed, older))).toBe('nothing-new');
    expect([reads(zed, grum), theList(zed)]).toEqual([['troll 3'], ['(Grum)']]);

    change(zed, grum, 'troll', { name: 'lord' });
    zed.act(addEntry(grum));
    aino.act(scan(aino, linkOf(zed, grum)));
    expect([reads(aino, grum), playerOf(aino.state, grum)]).toEqual([['lord 3'], 'Dara']);
    expect(theList(aino).filter((name) => name === 'Grum')).toHaveLength(1);
    expect([aino.notices, zed.notices]).toEqual([[], []]);
  });

  test('a trait that was changed at both tables keeps both edits', () => {
    const { aino, grum } = inheritance();
    const zed = elsewhere('fantasy');
    zed.act(scan(zed, linkOf(aino, grum)));
    change(aino, grum, 'troll', { value: 4 });
    change(zed, grum, 'troll', { value: 6 });
    zed.act(scan(zed, linkOf(aino, grum)));
    expect(traitOf(zed, grum, 'troll')).toMatchObject({ value: { value: 4 }, rivals: [{ value: { value: 6 } }] });
  });

  test('in a new age, a card takes its character back from the world', () => {
    const { aino, mori } = inheritance();
    const heir = heirOf(aino, fantasy, inheritAll(aino.state, fantasy));
    heir.act(scan(heir, linkOf(aino, mori)));
    expect(heir.state.characters[mori]).toMatchObject({ left: false, seat: heir.seat });
    expect([theList(heir), reads(heir, mori)]).toEqual([['Mori', 'Mori'], reads(aino, mori)]);
  });

  test('a sheet that was kept on the phone comes once, and not beside its original', () => {
    const { dara, grum } = inheritance();
    const card = looseCard({ id: grum, name: 'Grum', strives: '', traits: [{ name: 'troll', value: 2 }] });
    const zed = elsewhere('fantasy');
    zed.act(welcome(fantasy, card, zed.seat));
    expect(reads(zed, card.character.id)).toEqual(['troll 2']);
    for (const phone of [zed, dara]) expect(phone.refused(welcome(fantasy, card, phone.seat))).toBe('nothing-new');
  });
});

test('in d0, a card brings traits and marks once, and later their news', () => {
  const [[sam], zed] = [seatPhones(d0, 'd0', ['Sam']), elsewhere('d0')];
  const sword = { name: 'Sword', column: 'primary', attributes: [{ says: 'how', text: 'fast' }], removed: false };
  const kell = sam.act(makeSheet('Kell', sam.seat, [sword, { ...sword, name: 'Horse' }]));
  sam.act(() => [ConsequenceRecorded.create({ character: kell, text: 'A limp', of: null })]);
  const shown = ({ state }) => {
    const { name, traits, marks } = state.characters[kell];
    return [name.value, traits.map(({ id, value }) => [id, value]), marks];
  };
  const first = linkOf(sam, kell);
  zed.act(scan(zed, first));
  expect(shown(zed)).toEqual(shown(sam));
  const trait = `${kell}:0`;
  sam.act(editD0Trait(kell, trait, { ...sword, name: 'Sabre' }, [trait]));
  zed.act(scan(zed, linkOf(sam, kell)));
  for (const link of [first, linkOf(sam, kell)]) expect(zed.refused(scan(zed, link))).toBe('nothing-new');
  expect(sam.refused(scan(sam, linkOf(zed, kell)))).toBe('nothing-new');
  bringIn(zed.engine, sam.engine, {});
  expect([shown(zed), zed.notices]).toEqual([shown(sam), []]);
  expect(elsewhere('fantasy').refused(welcome(fantasy, openCard(readCard(first), d0), zed.seat))).toBe('other-game');
});

describe.each([1, 2])('a card of version %i', (version) => {
  const samples = JSON.parse(readFileSync(new URL(`../formats/samples/card-v${version}.json`, import.meta.url)));
  const { link } = samples[0];

  test.each(samples)('of $game opens, and its character arrives', ({ game, link, shows }) => {
    const [card, zed] = [openCard(readCard(link), RULES[game]), elsewhere(game)];
    zed.act(scan(zed, link));
    expect(textOn(openCard(readCard(linkOf(zed, card.character.id)), RULES[game]), RULES[game])).toEqual(shows);
  });

  test('is found in a wrapped message, and a fault is named', () => {
    expect(readCard(`Look!\n> ${link.replace(/.{60}/g, '$&\n> ')} See you there.`)).toEqual(readCard(link));
    expect(readCard(link.slice(0, -9))).toBe('cut');
    expect(readCard(`${link.slice(0, 80)}${link[80] === 'A' ? 'B' : 'A'}${link.slice(81)}`)).toBe('cut');
    expect(readCard('https://example.org/#/join/AQ')).toBe('none');
  });
});
