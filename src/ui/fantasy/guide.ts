import { conflictFor, unspentBy } from '../../games/fantasy/cast.ts';
import type { Conflict } from '../../games/fantasy/conflict/state.ts';
import { isLive } from '../../games/fantasy/on-stage.ts';
import { openingOf } from '../../games/fantasy/opening/opening.ts';
import { uncast } from '../../games/fantasy/opening/roles.ts';
import { callFor, dueBack, isUnderWay, stepDue } from '../../games/fantasy/opening/steps.ts';
import { conflictsIn, type FantasyState } from '../../games/fantasy/state.ts';
import type { Id } from '../../log/ids.ts';
import { type Guide, leads, type Move } from '../../table/guide.ts';
import { hostOf, sessionOf } from '../../table/sessions.ts';
import type { Session } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { seatName } from '../context/names.ts';
import { nameOf } from './words/names.ts';

function inConflict(state: FantasyState, { id, members, outcome }: Conflict, seat: Id): Move | null {
  const isMine = (character: Id): boolean => state.characters[character]?.seat === seat;
  const mine = members.map(({ character }) => character).filter(isMine);
  const page = `play/${id}`;
  if (!outcome) return mine.length > 0 ? { text: t('claim your dice'), page } : null;
  const asked = outcome.shares.find(({ target, successes, answer }) => isMine(target) && successes > 0 && !answer);
  if (asked) return { text: t('answer {name}', { name: nameOf(state, asked.by) }), page };
  return mine.some((character) => unspentBy(outcome, character) > 0) ? { text: t('spend your successes'), page } : null;
}

function inOpening(state: FantasyState, session: Session, seat: Id): Move | null {
  const call = callFor(state, session.id, seat);
  if (call === 'characters') return { text: t('pick a character'), page: 'opening/characters' };
  if (call) {
    const text = dueBack(state, session.id, seat) ? t('bring your character back') : t('adopt a character, or pass');
    return { text, page: 'opening/list' };
  }
  if (isUnderWay(state, session.id)) return null;
  const step = stepDue(state, session.id);
  const page = `opening/${step}`;
  if (leads(state, session, seat)) return { text: t('go on with the opening'), page };
  const choosing = uncast(state, session.id).map((other) => seatName(state, other));
  const awaited = {
    people: t('the others'),
    draw: t('the draw'),
    list: t('the List'),
    characters: t('{names} to pick', { names: choosing }),
    situation: t('play to begin'),
  };
  return { text: awaited[step], page, isWait: true };
}

/** Whoever has played here knows how a session starts, and so needs no telling. */
function beforeSession(state: FantasyState, seat: Id): Move | null {
  const seats = Object.keys(state.seats);
  if (seats.length < 2 || Object.values(state.sessions).some(({ present }) => present.includes(seat))) return null;
  return seat === hostOf(state)
    ? { text: t('start the session'), page: 'opening', alsoOn: ['play'] }
    : { text: t('the session to start'), page: 'table', isWait: true };
}

export const guide: Guide<FantasyState> = {
  move(state, seat) {
    const session = sessionOf(state, seat);
    if (!session) return beforeSession(state, seat);
    const conflict = conflictFor(state, session.id, seat);
    return (conflict && inConflict(state, conflict, seat)) ?? inOpening(state, session, seat);
  },
  place(state, seat) {
    const id = sessionOf(state, seat)?.id;
    if (!id) return null;
    const latest = conflictsIn(state, id).at(-1);
    const isOver = latest && !isLive(state, latest);
    if (isUnderWay(state, id)) return { key: `play ${latest?.id ?? id}`, page: 'play', isOver };
    return { key: `opening ${id} ${openingOf(state, id).drawn.length > 0}`, page: 'opening/draw' };
  },
};
