import { describe, expect, test } from 'vitest';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { undo } from '../../src/log/undo.ts';
import { cardOf } from '../../src/table/card/card.ts';
import { editNote, writeNote } from '../../src/table/notes.ts';
import { setPicture, showPicture } from '../../src/table/pictures/events.ts';
import { bareJpeg } from '../../src/table/pictures/jpeg.ts';
import { pictureOn, picturesOf, showingOn, shownOn } from '../../src/table/pictures/picture.ts';
import { merge } from '../../src/table/seats.ts';
import { endSession, startSession } from '../../src/table/sessions.ts';
import { inheritAll } from '../../src/table/snapshot/packing.ts';
import { beginScene, tellLine } from '../../src/table/stage/beats.ts';
import { heirOf, inheritance } from '../campaign/inheritance.ts';
import { meet, seatPhones } from '../support/phones.ts';
import { takeHome } from '../world/taking-home.ts';
import { asPhoto, TINY } from './jpeg.ts';

const [A, B, C] = ['A', 'B', 'C'].map((letter) => ({ hash: letter.repeat(43), width: 4, height: 3, size: 99 }));
const FORD = { topic: 'place', title: 'The Ford', text: 'Shallow.', removed: false };

describe.each(Object.entries({ fantasy, d0 }))('in %s', (game, rules) => {
  function table() {
    const [aino, ben] = seatPhones(rules, game, ['Aino', 'Ben']);
    const session = aino.act(startSession(aino.seat, [aino.seat, ben.seat]));
    const scene = aino.act(beginScene('The crossing'));
    meet(aino, ben);
    return { aino, ben, session, scene };
  }

  test('the later of two pictures wins on both phones, and undoing it brings back the other', () => {
    const { aino, ben, scene } = table();
    aino.act(setPicture(scene, A));
    const later = ben.act(setPicture(scene, B));
    meet(aino, ben);
    expect([aino, ben].map(({ state }) => picturesOf(state))).toEqual([[B], [B]]);
    aino.act(undo(later));
    expect(picturesOf(aino.state)).toEqual([A]);
  });

  test('a picture goes with its scene, and with its note', () => {
    const { aino, scene } = table();
    const note = aino.act(writeNote(FORD));
    aino.act(setPicture(scene, A));
    aino.act(setPicture(note, B));
    aino.act(undo(scene));
    const removal = aino.act(editNote(note, { ...FORD, removed: true }, [note]));
    expect(picturesOf(aino.state)).toEqual([]);
    aino.act(undo(removal));
    expect(picturesOf(aino.state)).toEqual([B]);
  });

  test('a showing lasts until it is put away, or the story goes on', () => {
    const { aino, session } = table();
    const handout = aino.act(showPicture(A, 'The letter'));
    expect(showingOn(aino.state, session)).toMatchObject({ on: handout, caption: 'The letter' });
    aino.act(showPicture(null));
    expect(showingOn(aino.state, session)).toBeUndefined();
    aino.act(showPicture(A, 'Again'));
    expect(shownOn(aino.state, session)).toMatchObject([{ on: handout, isHandout: true, isOver: false }]);
    aino.act(tellLine('They burn it.'));
    expect(showingOn(aino.state, session)).toBeUndefined();
  });

  test('what was shown between sessions is not shown after the next', () => {
    const { aino, session } = table();
    aino.act(endSession(session));
    aino.act(showPicture(A));
    expect(showingOn(aino.state, aino.log.table)).toBeDefined();
    aino.act(endSession(aino.act(startSession(aino.seat, [aino.seat]))));
    expect(showingOn(aino.state, aino.log.table)).toBeUndefined();
  });

  test('having been shown keeps no picture that is removed', () => {
    const { aino, scene, session } = table();
    aino.act(setPicture(scene, A));
    aino.act(showPicture(A));
    const handout = aino.act(showPicture(B));
    for (const on of [scene, handout]) aino.act(setPicture(on, null));
    expect([picturesOf(aino.state), shownOn(aino.state, session)]).toEqual([[], []]);
  });

  test('the gate refuses what is no hash, or is too large', () => {
    const { aino, scene } = table();
    for (const wrong of [{ hash: '<svg>' }, { size: 200_001 }, { width: 0 }])
      expect(aino.refused(setPicture(scene, { ...A, ...wrong }))).toBe('invalid');
  });
});

test('a portrait follows a merge and a new age, and stays out of a card’s code', () => {
  const { aino, mori, grum, ilse } = inheritance();
  const note = aino.act(writeNote(FORD));
  for (const [on, picture] of [
    [mori, A],
    [grum, B],
    [note, C],
  ])
    aino.act(setPicture(on, picture));
  expect(JSON.stringify(cardOf(aino.log, fantasy, mori))).not.toContain(A.hash);
  const { state } = heirOf(aino, fantasy, inheritAll(aino.state, fantasy));
  expect([mori, grum, note].map((id) => pictureOn(state, id))).toEqual([A, B, C]);
  aino.act(merge(grum, ilse));
  expect([grum, ilse].map((id) => pictureOn(aino.state, id))).toEqual([B, B]);
});

test('the book and the folder have each picture once, and leave out one that has not arrived', async () => {
  const { aino, mori, ilse } = inheritance();
  const note = aino.act(writeNote(FORD));
  const scene = aino.act(beginScene('Ben <crosses>'));
  const missing = { ...A, hash: 'M'.repeat(43) };
  for (const [on, picture] of [
    [mori, A],
    [note, B],
    [scene, C],
    [ilse, missing],
  ])
    aino.act(setPicture(on, picture));
  const bytesOf = (hash) => new Uint8Array(Buffer.from(hash));
  const read = async (hash) => (hash === missing.hash ? null : bytesOf(hash));
  const { html, vault } = await takeHome(aino, true, (text) => text.replace('Ben', 'Someone'), read);
  const urls = html.match(/data:image\/jpeg;base64,[\w+/=]+/g);
  expect(urls.map((url) => atob(url.split(',')[1])).sort()).toEqual([A.hash, B.hash, C.hash]);
  expect(vault['Sessions/Session 1.md']).not.toMatch(/Ben\W+crosses/);
  expect(Object.fromEntries(Object.entries(vault).filter(([path]) => path.endsWith('.jpg')))).toEqual({
    'Pictures/Mori.jpg': bytesOf(A.hash),
    'Pictures/The Ford.jpg': bytesOf(B.hash),
    'Pictures/Session 1, 1.jpg': bytesOf(C.hash),
  });
  expect(vault['Places/The Ford.md']).toContain('![[The Ford.jpg]]');
  expect(vault['Sessions/Session 1.md']).toContain('![[Session 1, 1.jpg]]');
});

test('a JPEG loses all but its pixels, and one that is cut anywhere is refused', () => {
  expect(bareJpeg(asPhoto(TINY))).toEqual({ bytes: TINY, width: 16, height: 8 });
  expect(Array.from(TINY, (_, end) => bareJpeg(TINY.subarray(0, end))).filter(Boolean)).toEqual([]);
  expect(bareJpeg(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'))).toBeNull();
});
