import type { Convention } from '../../app/convention/convention.ts';
import { isRefusal } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { undoHomecoming } from '../../table/convention/homecoming.ts';
import type { TableState } from '../../table/state.ts';
import { format, locale, t } from '../../words/t.ts';
import type { AtTable } from '../context/use-table.ts';
import { tableName } from '../kit/table-name.ts';
import { toast } from '../kit/toast.tsx';

/** Says what came of it, and offers the undo. */
export async function bringHome({ act, undo }: AtTable<TableState>, convention: Convention, ids: Id[]): Promise<void> {
  const rowsOf = (): ReturnType<Convention['rows']> => convention.rows().filter(({ sent }) => ids.includes(sent.table));
  const wereOut = rowsOf().every(({ sent }) => !sent.home);
  const events = await convention.bringHome(...ids).catch(() => null);
  if (!events) return toast(t('That table could not be opened on this phone'));
  if (isRefusal(events)) return toast(format(events.reason));
  const [row, another] = rowsOf();
  // Nothing shows what a phone out of reach has done since it last spoke.
  const time = new Intl.DateTimeFormat(locale(), { timeStyle: 'short' }).format(row?.heardAt ?? Date.now());
  const said = another
    ? t('{count} tables are home.', { count: ids.length })
    : t('“{name}” is home as last heard, at {time}. Anything later is still on its phones.', {
        name: tableName(row?.sent.name ?? ''),
        time,
      });
  const run = (): unknown => (wereOut && !another ? act(undoHomecoming(ids[0] ?? '')) : undo(events[0]?.id ?? ''));
  toast(said, { label: t('Undo'), run });
}
