import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { OpenedFile } from '../../../app/backup/files.ts';
import { t } from '../../../words/t.ts';
import { ChooseHosts } from '../ChooseHosts.tsx';
import { type Loaded, loadTable } from './at-table.tsx';

/** A table that was passed on before its first invite names no servers. One restored from a backup may want none. */
export function FiledHosts({ tables: [first, another], belongings }: OpenedFile & { ok: true }): VNode | null {
  const isPassedOn = first?.meaning === 'new-table' && !another && !belongings;
  const id = isPassedOn && first.invite.relays.length + first.invite.stun.length === 0 ? first.invite.id : null;
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  useEffect(() => void (id && loadTable(id).then(setLoaded, () => setLoaded(null))), [id]);
  if (!loaded || loaded.table.record.value.relays !== null) return null;
  return (
    <ChooseHosts
      sharing={loaded.sharing}
      unless={t('The file names none. The phone that sent it must choose the same, under Invite players.')}
    />
  );
}
