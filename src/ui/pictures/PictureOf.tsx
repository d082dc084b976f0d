import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { faceOf } from '../../table/faces/face.ts';
import { setPicture } from '../../table/pictures/events.ts';
import { pictureOn } from '../../table/pictures/picture.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Icon } from '../kit/Icon.tsx';
import { lazy } from '../kit/lazy.tsx';
import { ChoosePicture } from './ChoosePicture.tsx';
import { usePictureUrl, usePlacePicture } from './use-picture.ts';
import './pictures.css';

const Viewer = lazy(async () => (await import('./Viewer.tsx')).Viewer, 'extras');

interface Props {
  /** A character, note, scene or handout. */
  id: Id;
  /** What it is a picture of. */
  name: string;
}

/** Nothing, if there is no picture. A tap opens it, to zoom, show, change or remove. */
export function PictureOf({ id, name }: Props): VNode | null {
  const { state } = useTable();
  const [isOpen, setOpen] = useState(false);
  const picture = pictureOn(state, id);
  const url = usePictureUrl(picture);
  if (!picture && isOpen) setOpen(false);
  if (!picture) return null;
  return (
    <>
      <button
        type="button"
        class="picture"
        style={{ '--shape': picture.width / picture.height }}
        aria-label={name ? t('Picture: {name}', { name }) : t('A picture')}
        onClick={() => setOpen(true)}
      >
        {url ? <img src={url} alt="" /> : <Icon name="picture" />}
      </button>
      {isOpen && <Viewer id={id} name={name} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Nothing, once it has one. */
export function AddPicture({ id }: Pick<Props, 'id'>): VNode | null {
  const { state } = useTable();
  const place = usePlacePicture();
  if (pictureOn(state, id)) return null;
  return (
    <ChoosePicture
      use={faceOf(state, id) ? 'portrait' : 'map'}
      look="quiet"
      small
      onChosen={(jpeg) => place(jpeg, (picture) => setPicture(id, picture), t('Picture added.'))}
    >
      {t('Add a picture')}
    </ChoosePicture>
  );
}
