// The questions about who plays, and with what.

import { DRAW_SIZE } from '../../../games/fantasy/opening/drawing.ts';
import { rolledOut } from '../../../games/fantasy/playtest/bout.ts';
import type { Id } from '../../../log/ids.ts';
import { traitsOf } from '../../../table/character/record.ts';
import { groupBy, howMany, sum } from '../../../table/playtest/figures.ts';
import { rich } from '../../../words/rich.ts';
import { t } from '../../../words/t.ts';
import { nameOf, seatName, traitName } from '../../context/names.ts';
import { conflictCount, part, partOf, sessionName, tooFew } from '../../playtest/figures.ts';
import type { Bar } from '../../playtest/report.ts';
import { type Ask, noDice, unanswered, withLeftOut } from './asking.ts';

const ENOUGH_DRAWS = 5;

export const oracle: Ask = ({ draws }, state) => {
  const question = t('Does the oracle give enough characters?');
  if (draws.length === 0) return unanswered(question, t('No session has drawn from the oracle yet.'));
  const bars = draws.toReversed().map(({ session, named, wanted, entries }) => ({
    label: sessionName(state, session),
    detail: entries > DRAW_SIZE ? t('drew {n} more', { n: entries - DRAW_SIZE }) : '',
    size: Math.min(1, named / wanted),
    text: t('{named} for {wanted}', { named, wanted }),
    isDim: named < wanted,
  }));
  const gist = partOf('', bars, ({ isDim }) => !isDim);
  return {
    question,
    answer: rich('The first four entries named enough in <b>{share}</b> draws.', { share: gist.text }),
    doubt: tooFew(draws.length, t('{n, plural, one {# draw} other {# draws}}', { n: draws.length }), ENOUGH_DRAWS),
    charts: [{ title: t('Characters named, for the people there'), bars }],
    note: t(
      'Enough is one for each player and one for the GM, after any redraws. A deck of your own counts only the characters marked in it.',
    ),
  };
};

export const spotlight: Ask = ({ bouts }, state) => {
  const question = t('Who gets the spotlight?');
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
    .map(([seat, { taken, of }]) => part(seatName(state, seat), taken, of))
    .sort((a, b) => b.size - a.size);
  const [first, last] = [bars[0], bars.at(-1)];
  if (!first || !last) return unanswered(question, t('No player has been in a conflict yet.'));
  return {
    question,
    answer:
      last === first
        ? rich('{name} was in <b>{share}</b> conflicts.', { name: first.label, share: first.text })
        : rich('{name} was in <b>{share}</b> conflicts, and {other} in {least}.', {
            name: first.label,
            share: first.text,
            other: last.label,
            least: last.text,
          }),
    doubt: tooFew(bouts.length, conflictCount(bouts.length)),
    charts: [{ bars }],
    note: t(
      'Out of the conflicts in the sessions that they came to as a player. Talk is not counted, and it is most of an evening.',
    ),
  };
};

export const unclaimed: Ask = ({ bouts }, state) => {
  const question = t('Which traits are never claimed?');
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
  if (sheets.length === 0) return unanswered(question, noDice());
  const bars = sheets
    .filter(({ idle }) => idle.length > 0)
    .sort((a, b) => b.conflicts - a.conflicts)
    .map(({ id, conflicts, had, idle }): Bar => {
      const names = idle.map(({ value }) => `${traitName(state.characters[id], value.name)} ${value.value}`).join(', ');
      return {
        ...part(nameOf(state, id), idle.length, had),
        detail: `${names} · ${conflictCount(conflicts)}`,
      };
    });
  const gist = part(
    '',
    sum(sheets, ({ idle }) => idle.length),
    sum(sheets, ({ had }) => had),
  );
  return {
    question,
    answer: rich('<b>{share}</b> traits gave no dice, to their owners or as flaws.', { share: gist.text }),
    doubt: tooFew(rolled.length, conflictCount(rolled.length)),
    gist,
    charts: [{ title: t('Never claimed, by character'), bars }],
    note: withLeftOut(t('Counts the traits that named characters took into a conflict, and still have.'), bouts),
  };
};
