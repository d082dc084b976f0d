// The questions about who plays, and with what.
import type { Id } from '../../../table/ids.ts';
import { groupBy, howMany, part, partOf, sessionName, sum, tooFew } from '../../../table/playtest/figures.ts';
import type { Bar } from '../../../table/playtest/report.ts';
import { count } from '../../../table/words.ts';
import { DRAW_SIZE } from '../opening/drawing.ts';
import { nameOf, traitsOf } from '../state.ts';
import { type Ask, leftOut, NO_DICE, unanswered } from './asking.ts';
import { rolledOut } from './bout.ts';

const ENOUGH_DRAWS = 5;

export const oracle: Ask = ({ draws }, state, veil) => {
  const question = 'Does the oracle give enough characters?';
  if (draws.length === 0) return unanswered(question, 'No session has drawn from the oracle yet.');
  const bars = draws.toReversed().map(({ session, named, wanted, entries }) => ({
    label: sessionName(state, session, veil),
    detail: entries > DRAW_SIZE ? `drew ${entries - DRAW_SIZE} more` : '',
    size: Math.min(1, named / wanted),
    text: `${named} for ${wanted}`,
    isDim: named < wanted,
  }));
  const gist = partOf('', bars, ({ isDim }) => !isDim);
  return {
    question,
    answer: ['The first four entries named enough in ', gist.text, ' draws.'],
    doubt: tooFew(draws.length, 'draw', 'draws', ENOUGH_DRAWS),
    charts: [{ title: 'Characters named, for the people there', bars }],
    note: 'Enough is one for each player and one for the GM, after any redraws. A table of your own counts only the characters marked in it.',
  };
};

export const spotlight: Ask = ({ bouts }, state, veil) => {
  const question = 'Who gets the spotlight?';
  const tallies = new Map<Id, { taken: number; of: number }>();
  for (const [id, some] of groupBy(bouts, ({ session }) => session)) {
    const { present = [], gm } = state.sessions[id ?? ''] ?? {};
    const seatsIn = some.map(({ fighters }) => fighters.flatMap(({ seat, isGms }) => (isGms ? [] : seat)));
    for (const seat of new Set([...present.filter((one) => one !== gm), ...seatsIn.flat()])) {
      const { taken = 0, of = 0 } = tallies.get(seat) ?? {};
      tallies.set(seat, { taken: taken + howMany(seatsIn, (seats) => seats.includes(seat)), of: of + some.length });
    }
  }
  const bars = [...tallies]
    .map(([seat, { taken, of }]) => part(veil.person(seat), taken, of))
    .sort((a, b) => b.size - a.size);
  const [first, last] = [bars[0], bars.at(-1)];
  if (!first || !last) return unanswered(question, 'No player has been in a conflict yet.');
  return {
    question,
    answer: [
      `${first.label} was in `,
      first.text,
      ` conflicts${last === first ? '' : `, and ${last.label} in ${last.text}`}.`,
    ],
    doubt: tooFew(bouts.length, 'conflict'),
    charts: [{ bars }],
    note: 'Out of the conflicts in the sessions that they came to as a player. Talk is not counted, and it is most of an evening.',
  };
};

export const unclaimed: Ask = ({ bouts }, state, veil) => {
  const question = 'Which traits are never claimed?';
  const rolled = rolledOut(bouts);
  const claimed = new Set(rolled.flatMap((bout) => bout.claimed));
  const fights = groupBy(
    rolled.flatMap(({ fighters }) => fighters),
    ({ character }) => character,
  );
  const sheets = [...fights].flatMap(([id, some]) => {
    const had = traitsOf(state.characters[id]).filter((trait) => some.some(({ traits }) => traits.includes(trait.id)));
    const idle = had.filter((trait) => !claimed.has(trait.id));
    return state.characters[id]?.named ? { id, conflicts: some.length, had: had.length, idle } : [];
  });
  if (sheets.length === 0) return unanswered(question, NO_DICE);
  const bars = sheets
    .filter(({ idle }) => idle.length > 0)
    .sort((a, b) => b.conflicts - a.conflicts)
    .map(({ id, conflicts, had, idle }): Bar => {
      const names = idle.map(({ value }) => `${veil.text(value.name)} ${value.value}`).join(', ');
      return {
        ...part(veil.text(nameOf(state, id)), idle.length, had),
        detail: `${names} · ${count(conflicts, 'conflict')}`,
      };
    });
  const gist = part(
    '',
    sum(sheets, ({ idle }) => idle.length),
    sum(sheets, ({ had }) => had),
  );
  return {
    question,
    answer: ['', gist.text, ' traits gave no dice, to their owners or as flaws.'],
    doubt: tooFew(rolled.length, 'conflict'),
    gist,
    charts: [{ title: 'Never claimed, by character', bars }],
    note: `Counts the traits that named characters took into a conflict, and still have.${leftOut(bouts)}`,
  };
};
