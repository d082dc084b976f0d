import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { castOf } from '../../../games/fantasy/cast.ts';
import { addEntry, crossEntry, moveEntry, restoreEntry } from '../../../games/fantasy/list/by-hand.ts';
import { isCrossed, linesOf, presentAt } from '../../../games/fantasy/list/entries.ts';
import type { Entry } from '../../../games/fantasy/state.ts';
import { format, t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips } from '../../kit/choices.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { useFantasy } from '../use-fantasy.ts';

export function EntrySheet({ entry, onClose }: { entry: Entry; onClose(): void }): VNode {
  const { state, act, bar, open } = useFantasy();
  const { id, character, conflict } = entry;
  const name = nameOf(state, character);
  const isOff = isCrossed(state, id);
  const uncrossed = linesOf(state).flatMap(({ crossed }, at) => (crossed ? [] : state.list[at]?.id));
  const toggle = (): unknown =>
    act(
      isOff ? restoreEntry(id) : crossEntry(id),
      isOff ? t('{name} is restored.', { name }) : t('{name} is crossed off.', { name }),
    ).then(onClose);
  return (
    <BottomSheet title={name} onClose={onClose}>
      <p class="line soft" role="status">
        <Face of={character} />
        {isOff
          ? t('Crossed off.')
          : t('Number {place} of {total}.', { place: uncrossed.indexOf(id) + 1, total: uncrossed.length })}
      </p>
      <div class="pair">
        {(['up', 'down'] as const).map((way) => (
          <Button
            key={way}
            repeats
            icon={way}
            barred={format(bar(moveEntry(id, way))?.reason)}
            onClick={() => act(moveEntry(id, way))}
          >
            {way === 'up' ? t('Move up') : t('Move down')}
          </Button>
        ))}
      </div>
      <Button onClick={toggle}>{isOff ? t('Restore') : t('Cross off')}</Button>
      <Rows>
        <Row title={t('Their sheet')} onClick={() => open(`character/${character}`)} />
        {conflict && <Row title={t('The conflict that they lost')} onClick={() => open(`play/${conflict}`)} />}
      </Rows>
    </BottomSheet>
  );
}

const PaperList = lazy(async () => (await import('./PaperList.tsx')).PaperList, 'extras');

export function AddSheet({ onClose }: { onClose(): void }): VNode {
  const { state, session, act } = useFantasy();
  const named = castOf(state, session?.id).filter((sheet) => sheet.named);
  const [showsAll, setShowsAll] = useState(false);
  const shown = named.filter(({ seat }) => showsAll || presentAt(state, session?.id).includes(seat));
  return (
    <BottomSheet title={t('Add to the List')} onClose={onClose}>
      {named.length > 0 && (
        <Chips
          label={t('Put someone at the bottom')}
          options={shown.map(({ id }) => [id, nameOf(state, id)])}
          chosen={null}
          face={(id) => <Face of={id} size="small" />}
          onPick={(id) => act(addEntry(id), t('{name} is on the List.', { name: nameOf(state, id) })).then(onClose)}
        >
          {shown.length < named.length && (
            <Button small look="quiet" onClick={() => setShowsAll(true)}>
              {t('Not here ({n})', { n: named.length - shown.length })}
            </Button>
          )}
        </Chips>
      )}
      <PaperList onClose={onClose} />
    </BottomSheet>
  );
}
