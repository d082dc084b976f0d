import Panzoom from '@panzoom/panzoom';
import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { faceOf } from '../../table/faces/face.ts';
import { setPicture, showPicture } from '../../table/pictures/events.ts';
import { pictureOn, showingOn } from '../../table/pictures/picture.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { ChoosePicture } from './ChoosePicture.tsx';
import { usePictureUrl, usePlacePicture } from './use-picture.ts';
import './viewer.css';

const MOST_ZOOM = 6;
const TAP_ZOOM = 3;

/** The one that this phone's holder has opened. */
export const viewed: Signal<Id | null> = signal(null);

/** Zooms by a pinch, the wheel or a double tap. */
function Zoomed({ url, name }: { url: string; name: string }): VNode {
  const image = useRef<HTMLImageElement>(null);
  useEffect(() => {
    const element = image.current as HTMLImageElement;
    const zoom = Panzoom(element, { minScale: 1, maxScale: MOST_ZOOM, contain: 'outside', pinchAndPan: true, step: 1 });
    element.onwheel = (event) => zoom.zoomWithWheel(event, { step: 0.3 });
    element.ondblclick = (event) => zoom.zoomToPoint(zoom.getScale() > 1 ? 1 : TAP_ZOOM, event);
    return zoom.destroy;
  }, []);
  return <img ref={image} src={url} alt={name} />;
}

interface Props {
  id: Id;
  name: string;
  /** It was opened by Show the table. */
  isShown?: boolean;
  onClose(): void;
}

export function Viewer({ id, name, isShown, onClose }: Props): VNode | null {
  const { table, state, session, seat, act } = useTable();
  const place = usePlacePicture();
  const picture = pictureOn(state, id);
  const url = usePictureUrl(picture);
  useLayoutEffect(() => {
    if (isShown) return;
    viewed.value = id;
    return () => {
      viewed.value = null;
    };
  }, [id]);
  if (!picture) return null;
  const title = name || t('A picture');
  const showing = showingOn(state, session?.id ?? table.id);
  const stop = <Button onClick={() => act(showPicture(null))}>{t('Stop showing it')}</Button>;
  const remove = (): void => {
    onClose();
    void act(setPicture(id, null), t('Picture removed.'));
  };
  return (
    <BottomSheet title={title} onClose={onClose}>
      <div class="viewer">
        {url ? (
          <Zoomed key={url} url={url} name={title} />
        ) : (
          <p class="soft centred">{t('The picture has not reached this phone yet.')}</p>
        )}
      </div>
      {isShown && seat !== null && showing?.by === seat && stop}
      {!isShown && (
        <>
          {showing?.on === id ? (
            stop
          ) : (
            <Button look="primary" icon="screen" onClick={() => act(showPicture(picture, name))}>
              {t('Show the table')}
            </Button>
          )}
          <div class="pair">
            <ChoosePicture
              use={faceOf(state, id) ? 'portrait' : 'map'}
              look="quiet"
              onChosen={(jpeg) => place(jpeg, (next) => setPicture(id, next), t('Picture changed.'))}
            >
              {t('Change it')}
            </ChoosePicture>
            <Button look="quiet" onClick={remove}>
              {t('Remove')}
            </Button>
          </div>
        </>
      )}
    </BottomSheet>
  );
}
