import type { VNode } from 'preact';
import type { Character } from '../../../games/fantasy/state.ts';
import { merge } from '../../../table/seats.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { whoPlays } from '../labels.ts';
import { useFantasy } from '../use-fantasy.ts';

export function MergeSheet({ sheet, onClose }: { sheet: Character; onClose(): void }): VNode {
  const at = useFantasy();
  const { state, act } = at;
  const others = Object.values(state.characters).filter(({ id, named }) => named && id !== sheet.id);
  return (
    <BottomSheet title={t('Merge {name} into', { name: nameOf(state, sheet.id) })} onClose={onClose}>
      <p class="soft">{t('They become one character, with the traits, harm and List entries of both.')}</p>
      <Rows>
        {others.map(({ id }) => (
          <Row
            key={id}
            face={<Face of={id} />}
            title={nameOf(state, id)}
            detail={whoPlays(at, id)}
            onClick={() => act(merge(sheet.id, id), t('They are one character now.')).then(onClose)}
          />
        ))}
      </Rows>
    </BottomSheet>
  );
}
