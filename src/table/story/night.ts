// What is worth retelling of a session. It picks among the story's moments, and words none.
import type { Id } from '../../log/ids.ts';
import { previousSession } from '../ending/recap.ts';
import type { GameRules } from '../game.ts';
import type { TableState } from '../state.ts';
import { isContest, isTold } from './moment.ts';
import type { Moment, Story } from './story.ts';

/** A reveal that was played before they were recorded shows as a trait that one of the GM's gained in play. */
export function revealsIn({ cast, moments }: Story): Moment[] {
  const gms = new Set(cast.flatMap(({ character, isGms }) => (isGms ? character : [])));
  const reveals = moments.filter(({ kind }) => kind === 'reveal');
  const first = moments.find((moment) => isContest(moment) || isTold(moment));
  const isRevealed = ({ kind, of, was, time, who: [id = ''], change }: Moment): boolean =>
    kind === 'trait' &&
    !of &&
    !was &&
    gms.has(id) &&
    // Before that, its sheet was still being written.
    (!!first?.who.includes(id) || time > (first?.time ?? Number.POSITIVE_INFINITY)) &&
    !reveals.some(({ who, words }) => who[0] === id && words.includes(change?.[1].name ?? ''));
  return moments.flatMap((moment): Moment | [] => {
    if (isRevealed(moment)) return { ...moment, kind: 'reveal' };
    return moment.kind === 'reveal' ? moment : [];
  });
}

/** Won by the least. Of those, the one with the most dice or the highest bids, and then the latest. */
export function closestIn(state: TableState, game: GameRules, { moments }: Story): Moment | undefined {
  const sizeOf = ({ id, bids }: Moment): number =>
    (bids ?? game.rollOf?.(state, id).map(({ dice }) => dice.length) ?? []).reduce((sum, one) => sum + one, 0);
  return moments
    .filter(({ margin, who }) => margin !== undefined && who.length > 1)
    .map((moment) => ({ moment, size: sizeOf(moment) }))
    .filter(({ size }) => size > 0)
    .sort((a, b) => (a.moment.margin ?? 0) - (b.moment.margin ?? 0) || b.size - a.size || b.moment.time - a.moment.time)
    .at(0)?.moment;
}

/** Whether no session has been played here since. */
export const isLatest = (state: TableState, session: Id): boolean =>
  !state.sessions[session]?.ended || previousSession(state)?.id === session;

/** Who is due back after a session. Once the next has been played, it is those of its cast who did come back. */
export function returningAfter(state: TableState, game: GameRules, { stage, end, cast }: Story): Id[] {
  if (isLatest(state, stage)) return game.dueBack(state, stage);
  const next = Object.values(state.sessions).find(
    ({ table, endTime = 0 }) => table === state.sessions[stage]?.table && endTime > end,
  );
  const there = next ? game.castIn(state, next.id, next.endTime ?? end) : [];
  return cast.flatMap(({ character, isGms }) => (!isGms && there.includes(character) ? character : []));
}
