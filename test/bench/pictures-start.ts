// Starts of the installed app, to the first die, at one table with 200 pictures and without their bytes or events.
import { createHash, randomBytes } from 'node:crypto';
import { claim } from '../../src/games/fantasy/conflict/offers.ts';
import { writeTableFile } from '../../src/sync/file/table-file.ts';
import { writeNote } from '../../src/table/notes.ts';
import { setPicture } from '../../src/table/pictures/events.ts';
import { TINY } from '../pictures/jpeg.ts';
import { campaign } from './app/campaign.ts';
import { medians, reportAgainst } from './app/report.ts';
import { KEYPAD, rest, sitAt, throttle, timeLoad, withRig } from './app/rig.ts';

const PICTURES = 200;

/** The cast have portraits, and the rest are maps on notes. A decoder passes over the padding. */
function fileWith(hasPictures) {
  const { phone, cast, open } = campaign(400);
  const pictures = [];
  for (let at = 0; at < PICTURES; at++) {
    const on = cast[at] ?? phone.act(writeNote({ topic: 'place', title: `Place ${at}`, text: '', removed: false }));
    if (!hasPictures) continue;
    const bytes = Buffer.concat([TINY, randomBytes(cast[at] ? 15_000 : 120_000)]);
    const hash = createHash('sha256').update(bytes).digest('base64url');
    phone.act(setPicture(on, { hash, width: 16, height: 8, size: bytes.length }));
    pictures.push(bytes);
  }
  phone.act(claim(open(cast.slice(0, 2)), cast[0], { from: 'loose', count: 12 }));
  const invite = { id: phone.log.table, key: new Uint8Array(randomBytes(32)), keyNumber: 1, relays: [], stun: [] };
  const update = phone.engine.replica.diff();
  return writeTableFile({ tables: [{ invite, name: phone.state.name, update, pictures }], extras: {} });
}

await withRig(async ({ newProfile }) => {
  const starter = async (hasPictures) => {
    const profile = await newProfile(`${hasPictures}`);
    const first = await profile.newPage();
    await sitAt(first, fileWith(hasPictures), 'Aino');
    await rest(first);
    await first.close();
    return async () => {
      const page = await profile.newPage();
      await throttle(page);
      const took = await timeLoad(page, './', KEYPAD);
      await page.close();
      return took;
    };
  };
  const [none, many] = await medians([await starter(false), await starter(true)]);
  reportAgainst(`installed start to the keypad with ${PICTURES} pictures`, many, 1.15, none, 'that with none');
});
