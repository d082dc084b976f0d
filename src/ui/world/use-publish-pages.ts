import { fromBase64Url } from '../../log/base64url.ts';
import type { Action } from '../../log/gate.ts';
import type { TableState } from '../../table/state.ts';
import type { LoosePage } from '../../table/world/note-page.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { toast } from '../kit/toast.tsx';

type Publish = (pages: readonly LoosePage[], action: Action<TableState>, said: string) => Promise<unknown>;

/** Stores the pages' pictures, and then acts. Gives nothing if that fails. */
export function usePublishPages(): Publish {
  const { table, act } = useTable();
  return async (pages, action, said) => {
    try {
      for (const { picture, jpeg = '' } of pages)
        if (picture && jpeg)
          await table.pictures.add({ ...picture, bytes: fromBase64Url(jpeg) as Uint8Array<ArrayBuffer> });
    } catch {
      return toast(t('This phone has no room for the picture.'));
    }
    return act(action, said);
  };
}
