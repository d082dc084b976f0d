import type { VNode } from 'preact';
import { together } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { chooseFace } from '../../table/faces/choosing.ts';
import { COLOURS, EMBLEM_GROUPS, type Emblem } from '../../table/faces/emblems.ts';
import { setPicture } from '../../table/pictures/events.ts';
import type { Jpeg } from '../../table/pictures/jpeg.ts';
import { pictureOn } from '../../table/pictures/picture.ts';
import { t } from '../../words/t.ts';
import { nameOf } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { ChoosePicture } from '../pictures/ChoosePicture.tsx';
import { PictureOf } from '../pictures/PictureOf.tsx';
import { usePlacePicture } from '../pictures/use-picture.ts';
import { useLook } from './Face.tsx';
import { Medal } from './Medal.tsx';
import { colourName, emblemName } from './names.ts';

const headings = (): Record<keyof typeof EMBLEM_GROUPS, string> => ({
  people: t('Trades and stations'),
  beasts: t('Beasts'),
  signs: t('Signs'),
  modern: t('Today and tomorrow'),
});

/** A colour leaves it open, and an emblem or a portrait closes it. */
export function FacePicker({ of, onClose }: { of: Id; onClose(): void }): VNode {
  const { state, act } = useTable();
  const look = useLook(of);
  const name = nameOf(state, of);
  const place = usePlacePicture();
  const hasPortrait = pictureOn(state, of) !== undefined;
  const pick = (emblem: Emblem): void => {
    onClose();
    if (emblem === look.emblem && !hasPortrait) return;
    const choice = together(chooseFace(of, { emblem }), ...(hasPortrait ? [setPicture(of, null)] : []));
    void act(choice, t('{name} bears the {emblem}.', { name, emblem: emblemName(emblem) }));
  };
  const portray = (jpeg: Jpeg): Promise<void> => {
    onClose();
    return place(jpeg, (picture) => setPicture(of, picture), t('{name} got a picture.', { name }));
  };
  return (
    <BottomSheet title={t('{name}’s emblem', { name })} onClose={onClose}>
      <PictureOf id={of} name={name} />
      <ChoosePicture use="portrait" onChosen={portray}>
        {hasPortrait ? t('Use another photo') : t('Use a photo')}
      </ChoosePicture>
      <fieldset class="medals">
        <legend class="eyebrow">{t('Colour: {colour}', { colour: colourName(look.colour) })}</legend>
        {COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            aria-label={colourName(colour)}
            aria-pressed={colour === look.colour}
            onClick={() => colour !== look.colour && act(chooseFace(of, { colour }))}
          >
            <Medal emblem={look.emblem} colour={colour} name={name} />
          </button>
        ))}
      </fieldset>
      {Object.entries(headings()).map(([group, heading]) => (
        <fieldset key={group} class="medals">
          <legend class="eyebrow">{heading}</legend>
          {(Object.keys(EMBLEM_GROUPS[group as keyof typeof EMBLEM_GROUPS]) as Emblem[]).map((emblem) => (
            <button
              key={emblem}
              type="button"
              aria-label={emblemName(emblem)}
              title={emblemName(emblem)}
              aria-pressed={emblem === look.emblem && !hasPortrait}
              onClick={() => pick(emblem)}
            >
              <Medal emblem={emblem} colour={look.colour} name={emblemName(emblem)} />
            </button>
          ))}
        </fieldset>
      ))}
      <p class="soft centred">{t('Emblems by Lorc, Delapouite and others at game-icons.net, under CC BY 3.0.')}</p>
    </BottomSheet>
  );
}
