import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { leaveToWorld } from '../../../games/fantasy/heirs/leaving.ts';
import { retireSheet } from '../../../games/fantasy/sheets.ts';
import type { Character } from '../../../games/fantasy/state.ts';
import { handOver } from '../../../table/character/events.ts';
import { format, t } from '../../../words/t.ts';
import { nameOf, seatName } from '../../context/names.ts';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { SeatChips } from '../../people/SeatChips.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { PartSheet } from './PartSheet.tsx';

const TraitHistory = lazy(async () => (await import('../library/TraitHistory.tsx')).TraitHistory, 'extras');
const MergeSheet = lazy(async () => (await import('./MergeSheet.tsx')).MergeSheet, 'extras');

/** What is seldom done to a sheet. */
export function CharacterMenu({ sheet, onClose }: { sheet: Character; onClose(): void }): VNode {
  const { state, act, bar } = useFantasy();
  const [picked, setPicked] = useState<'name' | 'history' | 'merge' | null>(null);
  const { id, retired } = sheet;
  const name = nameOf(state, id);
  const retiring = retireSheet(id, !retired);
  if (picked === 'name') return <PartSheet sheet={sheet} part="name" onClose={onClose} />;
  if (picked === 'history') return <TraitHistory character={id} onClose={onClose} />;
  if (picked === 'merge') return <MergeSheet sheet={sheet} onClose={onClose} />;
  return (
    <BottomSheet title={name} onClose={onClose}>
      <Rows>
        <Row icon="edit" title={t('Rename {name}', { name })} onClick={() => setPicked('name')} />
        <Row icon="book" title={t('History of traits')} onClick={() => setPicked('history')} />
        {sheet.named && state.seats[sheet.seat] && (
          <Row
            icon="people"
            title={sheet.left ? t('Keep them after all') : t('Let others play them')}
            onClick={() =>
              act(
                leaveToWorld(id, !sheet.left),
                sheet.left ? t('{name} is kept.', { name }) : t('{name} is free to adopt.', { name }),
              ).then(onClose)
            }
          />
        )}
      </Rows>
      <h3 class="eyebrow">{t('Repairs')}</h3>
      <SeatChips
        label={t('Played by')}
        chosen={sheet.seat}
        onPick={(seat) =>
          seat !== sheet.seat &&
          act(handOver(id, seat), t('{player} plays {name} now.', { player: seatName(state, seat), name })).then(
            onClose,
          )
        }
      />
      <div class="pair">
        <Button onClick={() => setPicked('merge')}>{t('Merge with a duplicate')}</Button>
        <Button
          barred={format(bar(retiring)?.reason)}
          onClick={() =>
            act(retiring, retired ? t('{name} is back.', { name }) : t('{name} has retired.', { name })).then(onClose)
          }
        >
          {retired ? t('Bring back') : t('Retire')}
        </Button>
      </div>
    </BottomSheet>
  );
}
