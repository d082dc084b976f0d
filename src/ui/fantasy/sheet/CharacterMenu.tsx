import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { handOver, retire } from '../../../games/fantasy/characters.ts';
import { leaveToWorld } from '../../../games/fantasy/heirs/leaving.ts';
import { type Character, nameOf } from '../../../games/fantasy/state.ts';
import { seatName } from '../../../table/state.ts';
import { Button } from '../../kit/Button.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { SeatChips } from '../../table/SeatChips.tsx';
import { TraitHistory } from '../library/TraitHistory.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { MergeSheet } from './MergeSheet.tsx';
import { PartSheet } from './PartSheet.tsx';

/** What is seldom done to a sheet. */
export function CharacterMenu({ sheet, onClose }: { sheet: Character; onClose(): void }): VNode {
  const { state, act, bar } = useFantasy();
  const [picked, setPicked] = useState<'name' | 'history' | 'merge' | null>(null);
  const { id, retired } = sheet;
  const name = nameOf(state, id);
  const retiring = retire(id, !retired);
  if (picked === 'name') return <PartSheet sheet={sheet} part="name" onClose={onClose} />;
  if (picked === 'history') return <TraitHistory character={id} onClose={onClose} />;
  if (picked === 'merge') return <MergeSheet sheet={sheet} onClose={onClose} />;
  return (
    <Sheet title={name} onClose={onClose}>
      <Rows>
        <Row icon="edit" title={`Rename ${name}`} onClick={() => setPicked('name')} />
        <Row icon="book" title="History of traits" onClick={() => setPicked('history')} />
        {sheet.named && state.seats[sheet.seat] && (
          <Row
            icon="people"
            title={sheet.left ? 'Take back from the world' : 'Leave to the world'}
            onClick={() =>
              act(leaveToWorld(id, !sheet.left), `${name} is ${sheet.left ? 'kept' : 'left to the world'}.`).then(
                onClose,
              )
            }
          />
        )}
      </Rows>
      <h3 class="eyebrow">Repairs</h3>
      <SeatChips
        label="Played by"
        chosen={sheet.seat}
        onPick={(seat) =>
          seat !== sheet.seat && act(handOver(id, seat), `${seatName(state, seat)} plays ${name} now.`).then(onClose)
        }
      />
      <div class="pair">
        <Button onClick={() => setPicked('merge')}>Made twice?</Button>
        <Button
          barred={bar(retiring)?.reason}
          onClick={() => act(retiring, retired ? `${name} is back.` : `${name} has retired.`).then(onClose)}
        >
          {retired ? 'Bring back' : 'Retire'}
        </Button>
      </div>
    </Sheet>
  );
}
