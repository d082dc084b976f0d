// A scenario holds its pictures as data URLs, so that it is one text. A table gets each only when it is brought on.

import { toUint8Array } from 'js-base64';
import { useEffect, useMemo } from 'preact/hooks';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import { isRefusal } from '../../log/gate.ts';
import { bareJpeg } from '../../table/pictures/jpeg.ts';
import type { Picture } from '../../table/pictures/picture.ts';
import type { Reading } from '../../table/scenario/read.ts';
import type { Stored } from '../../table/scenario/running.ts';
import { partLine } from '../../table/stage/one-line.ts';
import { t } from '../../words/t.ts';
import { toast } from '../kit/toast.tsx';
import { dataUrl } from '../pictures/data-url.ts';
import { type PictureUse, scalePicture } from '../pictures/scale.ts';

function fileOf(url: string, name = ''): File {
  const text = url.slice(url.indexOf(',') + 1).replace(/=/g, '');
  // One letter over is no base64 at all. Without it, the decoder is the one to refuse.
  return new File([toUint8Array(text.length % 4 === 1 ? text.slice(0, -1) : text) as BlobPart], name);
}

/** An address that the page may show. */
export function useShown(url: string | undefined): string | undefined {
  const shown = useMemo(() => url && URL.createObjectURL(fileOf(url)), [url]);
  useEffect(() => () => void (shown && URL.revokeObjectURL(shown)), [shown]);
  return shown;
}

/** A file that was written by hand can hold anything, such as a photo with its location. */
export async function scaleAll({ scenario, remarks }: Reading): Promise<void> {
  const scale = async (piece: { picture?: string }, name: string, use: PictureUse): Promise<void> => {
    const scaled = piece.picture && (await scalePicture(fileOf(piece.picture, name), use));
    if (!scaled) return;
    if (isRefusal(scaled)) remarks.push(scaled.reason);
    piece.picture = isRefusal(scaled) ? undefined : dataUrl(scaled.bytes);
  };
  for (const one of [...scenario.ready, ...scenario.others]) await scale(one, partLine(one.line)[0], 'portrait');
  for (const one of scenario.scenes) await scale(one, one.name, 'map');
  for (const one of scenario.handouts) await scale(one, one.title, 'map');
}

/** Play goes on without one that cannot be stored. */
export async function storeFor(table: TableRuntime, pieces: readonly { picture?: string }[]): Promise<Stored> {
  const stored = new Map<string, Picture>();
  for (const url of pieces.flatMap(({ picture }) => picture ?? [])) {
    const jpeg = bareJpeg(new Uint8Array(await fileOf(url).arrayBuffer()));
    const picture =
      jpeg && (await table.pictures.add(jpeg).catch(() => toast(t('This phone has no room for the picture.'))));
    if (picture) stored.set(url, picture);
  }
  return stored;
}
