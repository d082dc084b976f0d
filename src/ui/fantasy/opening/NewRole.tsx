import type { VNode } from 'preact';
import { makeRole, rolesOf, takerOf } from '../../../games/fantasy/opening/roles.ts';
import { nameOf, playerOf } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../table/ids.ts';
import { seatName } from '../../../table/state.ts';
import { Sheet } from '../../kit/Sheet.tsx';
import { SheetForm, type Written } from '../sheet/SheetForm.tsx';
import { useFantasy } from '../use-fantasy.ts';

const ARCHETYPE_VALUE = 4;

interface Props {
  session: Id;
  seat: Id;
  /** Who it is in the draw, if anyone. */
  part: string;
  onClose(): void;
}

/** Someone in the draw starts with that as their name and their first trait, so one more tap is a whole character. */
export function NewRole({ session, seat, part, onClose }: Props): VNode {
  const { state, act } = useFantasy();
  // "the customs officer who takes bribes" is too long to say at every claim.
  const short = part.replace(/(?<!\bone)(,| who| whose| that| which) .*/, '');
  const name = short.replace(/^./u, (letter) => letter.toUpperCase());
  const traits = part ? [{ name: short.replace(/^(the|an?) /i, ''), value: ARCHETYPE_VALUE }] : [];
  const npc = state.sessions[session]?.gm === seat;
  const taker = takerOf(state, session, part);
  const [held] = npc ? [] : rolesOf(state, session, seat);
  const warning = taker
    ? `${playerOf(state, taker)} has just picked ${part}.`
    : held &&
      `${seatName(state, seat)} plays ${nameOf(state, held.character)} already. This would be a second character.`;
  const make = async (sheet: Written): Promise<unknown> => {
    const made = await act(makeRole(session, seat, sheet, part));
    if (made) onClose();
    return made;
  };
  return (
    <Sheet title={`A character for ${seatName(state, seat)}`} onClose={onClose}>
      {warning && <p role="alert">{warning}</p>}
      <p class="soft">A trait is anything true of them. Its number is how many dice it gives when it helps.</p>
      <SheetForm draft={`${session} ${seat} ${part}`} initial={{ name, traits }} npc={npc} onSubmit={make} />
    </Sheet>
  );
}
