import { type Signal, signal } from '@preact/signals';
import type { Pictures } from '../../app/pictures/pictures.ts';
import type { Action } from '../../log/gate.ts';
import type { Jpeg } from '../../table/pictures/jpeg.ts';
import type { Picture } from '../../table/pictures/picture.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { toast } from '../kit/toast.tsx';

/** Kept while the page lasts, so that a face never blinks when a screen is drawn again. */
const urls = new WeakMap<Pictures, Map<string, Signal<string | undefined>>>();

function watch(pictures: Pictures, hash: string): Signal<string | undefined> {
  const url = signal<string | undefined>(undefined);
  const stop = pictures.arrivals.subscribe(async () => {
    const bytes = await pictures.read(hash).catch(console.error);
    if (!bytes) return;
    stop();
    url.value ??= URL.createObjectURL(new Blob([bytes], { type: 'image/jpeg' }));
  });
  return url;
}

/** Undefined until the picture has arrived. */
export function usePictureUrl(picture: Picture | undefined): string | undefined {
  const { pictures } = useTable().table;
  if (!picture) return undefined;
  const known = urls.get(pictures) ?? new Map();
  urls.set(pictures, known);
  if (!known.has(picture.hash)) known.set(picture.hash, watch(pictures, picture.hash));
  return known.get(picture.hash).value;
}

type Place = (jpeg: Jpeg, action: (picture: Picture) => Action<TableState>, said?: string) => Promise<void>;

/** Stores a picture, and then records what is done with it. */
export function usePlacePicture(): Place {
  const { table, act } = useTable();
  return async (jpeg, action, said) => {
    const picture = await table.pictures.add(jpeg).catch(() => toast(t('This phone has no room for the picture.')));
    if (picture) await act(action(picture), said);
  };
}
