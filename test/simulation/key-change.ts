import { addSeat } from '../../src/table/seats.ts';
import { Phone } from './group.ts';

/** Long enough to empty a relay that takes 8 events a minute. */
const SETTLE_MS = 30 * 60_000;

const write = (page) => page.table.act(addSeat('Someone'))[0].id;
const counts = (page, id) => page.table.log.events.some((event) => event.id === id);

/** The key changes while the other phones' network is stalled, so that they write before they hear of it. */
export async function changeKey(run) {
  const { timeline } = run;
  const [changer, player, guest] = run.phones.map(({ pages }) => pages[0]);
  run.note('key change', changer.phone.name);
  changer.phone.side = -1;
  const stalledUntil = timeline.now + run.pick([500, 3_000, 20_000]);
  for (const page of run.pages) if (page.phone !== changer.phone) Object.assign(page, { stalledUntil });
  void changer.table.sharing.peek().changeKey();
  await timeline.pass(run.pick([100, 400]));
  const [played, smuggled] = [player, guest].map((page) => page && write(page));
  await timeline.pass(SETTLE_MS);

  const stranger = new Phone(run, 'old invite');
  stranger.open();
  await timeline.pass(5_000);
  write(player);
  await timeline.pass(SETTLE_MS);
  const [{ ids, sync }] = stranger.pages;
  run.expect(ids.length === 0, `an old invite got ${ids.length} events`);
  run.expect(sync.status().isKeyOld, 'an old invite was not told that it is old');
  stranger.close();

  void player.table.sharing.peek().takeInvite(changer.table.sharing.peek().invite);
  await timeline.pass(SETTLE_MS);
  for (const page of [changer, player]) {
    run.expect(counts(page, played), `${page.phone.name} lacks what was played under the old key`);
    run.expect(!counts(page, smuggled), `${page.phone.name} counts what a guest wrote after being shut out`);
  }
  const [one, other] = [changer, player].map(({ table }) => JSON.stringify(table.state.peek()));
  run.expect(one === other, 'the phones with the new key show different states');
}
