import type { Id } from '../../log/ids.ts';
import { say } from '../../log/message.ts';
import { seatCalled } from '../../log/state.ts';
import { called } from '../../table/character/record.ts';
import { type Guide, leads, type Move } from '../../table/guide.ts';
import { hostOf, sessionOf } from '../../table/sessions.ts';
import type { Session } from '../../table/state.ts';
import { conflictFor, unspentBy } from './cast.ts';
import { stillThinking } from './conflict/done.ts';
import type { Conflict } from './conflict/state.ts';
import { isLive } from './on-stage.ts';
import { openingOf } from './opening/opening.ts';
import { uncast } from './opening/roles.ts';
import { callFor, dueBackFor, isUnderWay, stepDue } from './opening/steps.ts';
import { conflictsIn, type FantasyState } from './state.ts';

function inConflict(state: FantasyState, conflict: Conflict, seat: Id): Move | null {
  const { id, members, outcome } = conflict;
  const isMine = (character: Id): boolean => state.characters[character]?.seat === seat;
  const mine = members.map(({ character }) => character).filter(isMine);
  const page = `play/${id}`;
  if (!outcome) return stillThinking(state, conflict).some(isMine) ? { text: say('move.claim'), page } : null;
  const asked = outcome.shares.find(({ target, successes, answer }) => isMine(target) && successes > 0 && !answer);
  if (asked) return { text: say('move.answer', { name: called(state, asked.by) }), page };
  return mine.some((character) => unspentBy(outcome, character) > 0) ? { text: say('move.spend'), page } : null;
}

function inOpening(state: FantasyState, session: Session, seat: Id): Move | null {
  const call = callFor(state, session.id, seat);
  if (call === 'characters') return { text: say('move.pick'), page: 'opening/characters' };
  if (call) {
    const text = dueBackFor(state, session.id, seat) ? say('move.return') : say('move.adopt');
    return { text, page: 'opening/list' };
  }
  if (isUnderWay(state, session.id)) return null;
  const step = stepDue(state, session.id);
  const page = `opening/${step}`;
  if (leads(state, session, seat)) return { text: say('move.open'), page };
  const choosing = uncast(state, session.id).map((other) => seatCalled(state, other));
  const awaited = {
    people: say('move.await-others'),
    draw: say('move.await-draw'),
    list: say('move.await-list'),
    characters: say('move.await-picks', { names: choosing }),
    situation: say('move.await-play'),
  };
  return { text: awaited[step], page, isWait: true };
}

/** Whoever has played here knows how a session starts, and so needs no telling. */
function beforeSession(state: FantasyState, seat: Id): Move | null {
  const seats = Object.keys(state.seats);
  if (seats.length < 2 || Object.values(state.sessions).some(({ present }) => present.includes(seat))) return null;
  return seat === hostOf(state)
    ? { text: say('move.start'), page: 'opening', alsoOn: ['play'] }
    : { text: say('move.await-start'), page: 'opening/draw', isWait: true };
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
    if (state.runs[id]) return { key: `opening ${id} run`, page: 'opening' };
    const page = `opening/${callFor(state, id, seat) ?? 'draw'}`;
    return { key: `opening ${id} ${openingOf(state, id).drawn.length > 0}`, page };
  },
};
