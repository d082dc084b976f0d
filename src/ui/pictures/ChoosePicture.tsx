import type { ComponentProps, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { loader } from '../../app/release/loader.ts';
import { isRefusal } from '../../log/gate.ts';
import type { Jpeg } from '../../table/pictures/jpeg.ts';
import { format, t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { toast } from '../kit/toast.tsx';
import type { PictureUse } from './scale.ts';

const scaling = loader(() => import('./scale.ts'), 'extras');

interface Props extends Pick<ComponentProps<typeof Button>, 'children' | 'look' | 'small' | 'label' | 'class'> {
  use: PictureUse;
  onChosen(jpeg: Jpeg): unknown;
}

/** A button that takes a photo or a file, and scales it or says why not. It needs no table. */
export function ChoosePicture({ use, onChosen, ...button }: Props): VNode {
  const chooser = useRef<HTMLInputElement>(null);
  const [isBusy, setBusy] = useState(false);
  const chosen = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    setBusy(true);
    try {
      const scaled = await (await scaling.get()).scalePicture(file, use);
      if (isRefusal(scaled)) toast(format(scaled.reason));
      else await onChosen(scaled);
    } finally {
      input.value = '';
      setBusy(false);
    }
  };
  return (
    <>
      <input ref={chooser} type="file" accept="image/*" hidden onChange={(event) => chosen(event.currentTarget)} />
      <Button
        {...button}
        icon={isBusy ? 'clock' : 'picture'}
        barred={isBusy && t('The picture is being made smaller.')}
        onClick={() => chooser.current?.click()}
      />
    </>
  );
}
