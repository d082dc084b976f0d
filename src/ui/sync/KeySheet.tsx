import type { VNode } from 'preact';
import { peopleAt } from '../../app/runtime/people.ts';
import type { Sharing } from '../../app/runtime/sharing.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { toast } from '../kit/toast.tsx';
import { namesOf } from './headline.ts';
import { isStored } from './stored.ts';

/** Asks first, unlike the rest of the app: a key cannot be changed back. */
export function KeySheet({ sharing, onClose }: { sharing: Sharing; onClose(): void }): VNode {
  const { table, state } = useTable();
  const others = peopleAt(state, table.record.value.device, table.syncStatus.value);
  const change = async (): Promise<void> => {
    if (!(await isStored(sharing.changeKey()))) return;
    toast(t('The key is changed. Show this new invite to everyone who plays on.'));
    onClose();
  };
  return (
    <BottomSheet title={t('Change the table’s key')} onClose={onClose}>
      <p>
        {t(
          'Old invites stop working. Whoever holds one keeps what they have, and gets nothing new from any phone that has heard of the change.',
        )}
      </p>
      <p>
        {t('Everyone who plays on must open the new invite. They lose nothing, not even changes made in the meantime.')}
      </p>
      <p class="soft">
        {t(
          'What a phone without the new key writes from now on is held back, until it takes the new invite or someone accepts it.',
        )}
      </p>
      {others.length > 0 && <p class="soft">{t('Cut off until then: {names}.', { names: namesOf(others) })}</p>}
      <Button look="primary" barred={!sharing.canChangeKey && t('This table has used all its keys.')} onClick={change}>
        {t('Change the key')}
      </Button>
    </BottomSheet>
  );
}
