import { announce } from '../../../src/games/d0/announce.ts';
import { makeMove } from '../../../src/games/d0/bids.ts';
import { endFrames } from '../../../src/games/d0/frames.ts';
import { isAvailable } from '../../../src/games/d0/sheet.ts';
import { retire } from '../../../src/table/character/events.ts';
import { traitsOf } from '../../../src/table/character/record.ts';
import { endSession, startSession } from '../../../src/table/sessions.ts';
import { VETERAN } from '../../d0/sheets.ts';
import { example, make, sheet } from '../../d0/support.ts';

const FRAMES_A_SESSION = 50;

/** The ST's phone, after at least this many events: an auction in each frame, and new opponents each session. */
export function d0Campaign(events) {
  const { st } = example();
  const seats = Object.keys(st.state.seats);
  const players = Array.from({ length: 5 }, (_, at) => make(st, `Player ${at}`, seats[at % seats.length], VETERAN));
  while (st.log.events.length < events) {
    const session = st.act(startSession(st.seat, seats));
    const opponents = Array.from({ length: 4 }, (_, at) =>
      make(st, `Thug ${at}`, null, 'Big +, Mean, Armed ++, Quick'),
    );
    for (let frame = 0; frame < FRAMES_A_SESSION; frame++) {
      let auction = null;
      const bidders = [players[frame % players.length], opponents[frame % opponents.length]];
      for (const character of bidders) {
        for (const { id } of traitsOf(sheet(st, character)).filter(isAvailable).slice(0, 3)) {
          const first = st.act(makeMove(auction, character, { do: 'bid', trait: id }));
          auction ??= first;
        }
      }
      st.act(announce(auction, bidders[0]));
      st.act(endFrames());
    }
    for (const opponent of opponents) st.act(retire(opponent, true));
    st.act(endSession(session));
  }

  return st;
}
