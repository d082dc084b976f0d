import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BoardRow } from '../../app/convention/convention.ts';
import { giveUp } from '../../table/convention/deal.ts';
import { TableGivenUp } from '../../table/convention/events.ts';
import { undoHomecoming } from '../../table/convention/homecoming.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Named } from '../faces/Face.tsx';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { go } from '../kit/router.ts';
import { tableName } from '../kit/table-name.ts';
import { toast } from '../kit/toast.tsx';
import { InviteLink } from '../sync/InviteLink.tsx';

const FileOpener = lazy(async () => (await import('../sync/offline/OpenFile.tsx')).FileOpener, 'extras');

interface Props {
  row: BoardRow;
  bringHome(): unknown;
  onClose(): void;
}

/** The ways to reach a table that has no network, and the repairs. */
export function TableMenu({ row: { sent, where, table: held }, bringHome, onClose }: Props): VNode {
  const { table, act, undo, open } = useTable();
  const [isOpening, setOpening] = useState(false);
  const [{ table: id, hand }, name] = [sent, tableName(sent.name)];
  const link = held?.sharing.value?.link;
  const closing = (run: () => unknown) => (): unknown => {
    onClose();
    return run();
  };
  const givenUp = table.log?.standing.findLast((event) => TableGivenUp.is(event) && event.body.table === id);
  const take = (filed: string): unknown =>
    filed === id ? bringHome() : toast(t('That file is another table’s, so “{name}” has not come home.', { name }));
  if (isOpening) {
    return (
      <BottomSheet title={name} onClose={onClose}>
        <FileOpener onOpen={(filed) => closing(() => take(filed))()} />
      </BottomSheet>
    );
  }
  return (
    <BottomSheet title={name} onClose={onClose}>
      {hand.length > 0 && (
        <p class="chips">
          {hand.map((character) => (
            <Named key={character} of={character} />
          ))}
        </p>
      )}
      <Rows>
        {link && <Row icon="print" title={t('Its card')} onClick={() => open(`convention/cards/${id}`)} />}
        {held && (
          <Row
            icon="phone"
            title={t('Show its code')}
            detail={t('To start it with no network')}
            onClick={() => go(`show/${id}`)}
          />
        )}
        {held && (
          <Row
            icon="phone"
            title={t('Scan their code')}
            detail={t('To hear from it with no network')}
            onClick={() => go(`scan/${id}`)}
          />
        )}
        <Row icon="file" title={t('Bring it home from a file')} onClick={() => setOpening(true)} />
        {!held && <Row icon="people" title={t('Bring home')} onClick={closing(bringHome)} />}
        {where === 'home' && (
          <Row
            icon="undo"
            title={t('Undo the homecoming')}
            onClick={closing(() => act(undoHomecoming(id), t('“{name}” is out again.', { name })))}
          />
        )}
        {where === 'out' && (
          <Row
            icon="close"
            title={t('Give it up')}
            detail={t('Frees its characters. It can still come home')}
            onClick={closing(() => act(giveUp(id), t('“{name}” is given up.', { name })))}
          />
        )}
        {where === 'given-up' && givenUp && (
          <Row icon="undo" title={t('Wait for it after all')} onClick={closing(() => undo(givenUp.id))} />
        )}
      </Rows>
      {link && <InviteLink link={link} tableName={name} />}
    </BottomSheet>
  );
}
