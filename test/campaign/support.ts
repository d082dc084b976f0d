import { makeCharacter } from '../../src/games/fantasy/characters.ts';
import { addEntry } from '../../src/games/fantasy/list/by-hand.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { tellerOf } from '../../src/log/telling.ts';
import { narrate } from '../../src/table/chronicle.ts';
import { addSeat } from '../../src/table/seats.ts';
import { fantasyStory } from '../../src/ui/fantasy/story/story.ts';
import { chaptersOf } from '../../src/ui/history/chapters.ts';
import { tableStory } from '../../src/ui/history/table-story.ts';
import { seatPhones } from '../support/phones.ts';

/** One phone's table. `cast` gives each seat's characters; `id` finds a seat or a character by name. */
export function tableOf(cast, seed = 1, clock = undefined) {
  const [founder, ...others] = Object.keys(cast);
  const [phone] = seatPhones(fantasy, 'fantasy', [founder], seed, clock);
  const id = { [founder]: phone.seat };
  for (const name of others) id[name] = phone.act(addSeat(name));
  for (const [player, names] of Object.entries(cast)) {
    for (const name of names) {
      const traits = [{ name: 'sailor', value: 3 }];
      id[name] = phone.act(makeCharacter({ name, npc: false, seat: id[player], strives: '', traits }));
    }
  }
  const list = (...names) => {
    for (const name of names) phone.act(addEntry(id[name]));
  };
  return Object.assign(phone, { id, list });
}

export const chronicleOf = ({ log, state }, tell = tellerOf([...tableStory('GM'), ...fantasyStory])) =>
  Object.fromEntries(
    chaptersOf([...narrate(log, tell)], state).map(({ title, lines }) => [title, lines.map(({ text }) => text)]),
  );
