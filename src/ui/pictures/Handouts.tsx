import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { showPicture } from '../../table/pictures/events.ts';
import { shownOn } from '../../table/pictures/picture.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { ChoosePicture } from './ChoosePicture.tsx';
import { PictureOf } from './PictureOf.tsx';
import { usePlacePicture } from './use-picture.ts';

/** What the table has been shown, to look at again, and the way to show it a photo. */
export function Handouts({ stage }: { stage: Id }): VNode {
  const { state } = useTable();
  const place = usePlacePicture();
  return (
    <div class="handouts">
      {shownOn(state, stage).map(({ on, caption }) => (
        <PictureOf key={on} id={on} name={caption} />
      ))}
      <ChoosePicture use="map" look="quiet" small onChosen={(jpeg) => place(jpeg, (picture) => showPicture(picture))}>
        {t('Show a picture')}
      </ChoosePicture>
    </div>
  );
}
