// The two ways into a conflict that has begun.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { freeSide, joinConflict, opposingSide } from '../../../games/fantasy/conflict/members.ts';
import { addOpponent } from '../../../games/fantasy/conflict/offers.ts';
import { type Conflict, sidesOf } from '../../../games/fantasy/conflict/state.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips, NumberKeys } from '../../kit/choices.tsx';
import { Field } from '../../kit/Field.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { sideName } from '../words/conflict.ts';
import { SidePicker, sideLetter } from './SidePicker.tsx';
import { byHand, claiming } from './way.ts';

interface Props {
  conflict: Conflict;
  /** With whoever joined, so that their dice come up next. */
  onClose(joined?: Id): void;
}

export function JoinSheet({ conflict, onClose }: Props): VNode {
  const { state, act, open } = useFantasy();
  const pick = async (character: Id, side: number | null): Promise<void> => {
    if (await act(joinConflict(conflict.id, character, side))) onClose(side === null ? undefined : character);
  };
  const sides = sidesOf(conflict).map((side) => `${sideLetter(side)}: ${sideName(state, conflict.members, side)}.`);
  return (
    <BottomSheet title={t('Join a side')} onClose={() => onClose()}>
      <p class="soft">
        {sides.join(' ')} {t('Tap a character’s own side to leave it.')}
      </p>
      <SidePicker members={conflict.members} onPick={pick} />
      <Button look="quiet" icon="plus" onClick={() => open('new-character')}>
        {t('New character')}
      </Button>
    </BottomSheet>
  );
}

export function OpponentSheet({ conflict, onClose }: Props): VNode {
  const { state, act } = useFantasy();
  const sides = sidesOf(conflict);
  const fresh = freeSide(conflict.members);
  const [side, setSide] = useState(opposingSide(state, conflict.session, conflict.members));
  const [name, setName] = useState('');
  const add = async (count?: number): Promise<void> => {
    const [made] = (await act(claiming(conflict.id, addOpponent(conflict.id, side, count, name)))) ?? [];
    if (made) onClose(made.id);
  };
  return (
    <BottomSheet title={t('A nameless opponent')} onClose={() => onClose()}>
      <Field label={t('Called (optional)')} placeholder={t('the tide')} value={name} onInput={setName} />
      <Chips
        label={t('Side')}
        options={[
          [fresh, t('Its own')],
          ...sides.map(
            (held) =>
              [
                held,
                t('With {names}', { names: sideName(state, conflict.members, held), context: 'on their side' }),
              ] as const,
          ),
        ]}
        chosen={side}
        onPick={setSide}
      />
      {byHand.value === conflict.id ? (
        <Button look="primary" onClick={() => add()}>
          {t('Add the opponent')}
        </Button>
      ) : (
        <>
          <p class="soft">{t('How many dice?')}</p>
          <NumberKeys label={t('Dice')} to={12} onPick={add} />
        </>
      )}
    </BottomSheet>
  );
}
