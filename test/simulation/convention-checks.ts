import { inviteCode } from '../../src/sync/invite.ts';

/** Whether anything on the phone's disk, or in its open tables, spells that invite's key in any usual way. */
export function holdsKey({ store, pages }, invite) {
  const records = [...store.records.values()];
  const asLists = (_, value) => (value instanceof Uint8Array ? [...value] : value);
  const open = pages.map(({ table }) => table?.engine.replica.rows());
  const held = Buffer.concat([
    Buffer.from(JSON.stringify([records, open], asLists)),
    ...records.flatMap((record) => store.disk(record).rows.map(({ bytes }) => bytes)),
  ]);
  const key = Buffer.from(invite.key);
  const texts = ['hex', 'base64', 'base64url'].map((as) => key.toString(as).slice(0, 40));
  return [key, invite.key.join(), inviteCode(invite).slice(12, 52), ...texts].some((form) => held.includes(form));
}

function sheetOf({ name, aim, traits }) {
  const held = traits.flatMap(({ value }) => (value.removed ? [] : JSON.stringify(value)));
  return JSON.stringify([name.value, aim.value, held.sort()]);
}

const entriesOf = ({ list = [] }) => list.map(({ id }) => id);

/** `before` is the world's List when the slot went out. Each table is a log from one of its guests' phones. */
export function checkHomecoming(run, world, before, tables) {
  const standing = new Map();
  for (const { id } of world.standing) standing.set(id, (standing.get(id) ?? 0) + 1);
  for (const { table, standing: theirs, state } of tables) {
    const { copies, home, name } = world.state.convention.sent[table];
    const stays = ({ id, type }) =>
      [...copies, ...state.convention.copies].includes(id) || /^care\.(un)?topic$/.test(type);
    const astray = theirs.filter((event) => (standing.get(event.id) ?? 0) !== (stays(event) ? 0 : 1));
    run.expect(home, `${name} is not home`);
    run.expect(astray.length === 0, `the world does not hold once what ${name} did: ${astray.map(({ type }) => type)}`);
  }
  for (const [id, theirs] of tables.flatMap(({ state }) => Object.entries(state.characters))) {
    // One that was played at two tables, or merged in the world, has more than either knows.
    const ours = world.state.characters[id];
    if (!ours || ours.merged || tables.filter(({ state }) => state.characters[id]).length > 1) continue;
    run.expect(sheetOf(ours) === sheetOf(theirs), `the world has ${sheetOf(ours)}, and its table ${sheetOf(theirs)}`);
  }
  const wanted = new Set([before, ...tables.map(({ state }) => state)].flatMap(entriesOf));
  const held = entriesOf(world.state);
  const [lost, extra] = [[...wanted].filter((id) => !held.includes(id)), held.filter((id) => !wanted.delete(id))];
  run.expect(lost.length + extra.length === 0, `the world's List lacks [${lost}], and has [${extra}] too many`);
  run.expect(run.game === 'd0' || held.length > entriesOf(before).length, 'no table added to the List');
}

/** A phone that has sat at two tables is one person in the world. */
export function checkPeople(run, { state }, guests) {
  for (const { name, seats } of guests) {
    const people = new Set(seats.map((seat) => state.merged[seat] ?? seat).filter((seat) => state.seats[seat]));
    run.expect(people.size <= 1, `${name} is ${people.size} people in the world`);
  }
}
