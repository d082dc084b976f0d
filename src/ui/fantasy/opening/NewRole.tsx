import type { VNode } from 'preact';
import { sheetOfPart } from '../../../games/fantasy/one-line.ts';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import { makeRole, rolesOf, takerOf } from '../../../games/fantasy/opening/roles.ts';
import type { Id } from '../../../log/ids.ts';
import { shortPart } from '../../../oracle/parts.ts';
import { t, translate } from '../../../words/t.ts';
import { nameOf, playerOf, seatName, traitName, typedTraitName } from '../../context/names.ts';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { useSuggestions } from '../../names/use-suggestions.ts';
import { retoldEntry } from '../../oracle/retold.ts';
import type { SheetFields } from '../sheet/SheetForm.tsx';
import { SheetForm } from '../sheet/SheetForm.tsx';
import { useFantasy } from '../use-fantasy.ts';

interface Props {
  session: Id;
  seat: Id;
  /** Who it is in the draw, if anyone. */
  part: string;
  onClose(): void;
}

/** Someone in the draw starts with a name and traits, so one more tap is a whole character. */
export function NewRole({ session, seat, part, onClose }: Props): VNode {
  const { state, act } = useFantasy();
  const entries = openingOf(state, session).drawn;
  const entry = entries.find(({ characters }) => characters.includes(part));
  const suggested = useSuggestions(entries)(part);
  const called = shortPart(translate(part)).replace(/^./u, (letter) => letter.toUpperCase());
  const drawn = part ? sheetOfPart(part, suggested ?? { name: called, traits: [] }) : undefined;
  const owner = { deck: drawn?.deck ?? [] };
  const initial = drawn && {
    ...drawn,
    traits: drawn.traits.map((trait) => ({ ...trait, name: traitName(owner, trait.name) })),
  };
  const isGms = state.sessions[session]?.gm === seat;
  const taker = takerOf(state, session, part);
  const [held] = isGms ? [] : rolesOf(state, session, seat);
  const warning = taker
    ? t('{player} has just picked {part}.', { player: playerOf(state, taker), part: translate(part) })
    : held &&
      t('{player} plays {name} already. This would be a second character.', {
        player: seatName(state, seat),
        name: nameOf(state, held.character),
      });
  const make = async (sheet: SheetFields): Promise<unknown> => {
    const traits = sheet.traits.map((trait) => ({ ...trait, name: typedTraitName(owner, trait.name) }));
    const made = await act(makeRole(session, seat, { ...sheet, ...owner, traits }, part));
    if (made) onClose();
    return made;
  };
  return (
    <BottomSheet title={t('A character for {player}', { player: seatName(state, seat) })} onClose={onClose}>
      {warning && <p role="alert">{warning}</p>}
      {entry && (
        <p class="voice" dir="auto">
          {retoldEntry(entry).text}
        </p>
      )}
      <SheetForm draft={`${session} ${seat} ${part}`} initial={initial} isGms={isGms} onSubmit={make} />
    </BottomSheet>
  );
}
