import { useEffect, useState } from 'preact/hooks';
import { games } from '../../app/games.ts';
import type { Card } from '../../table/card/card.ts';
import { cardCode, cardLink } from '../../table/card/code.ts';
import { COLOURS } from '../../table/faces/emblems.ts';
import { defaultLook, isEmblem, type Look } from '../../table/faces/face.ts';
import { outlines } from '../kit/fonts-and-emblems.ts';
import { fileName } from '../kit/save-file.ts';
import type { CardText } from './card-text.ts';
import { drawCard } from './picture.ts';

export const linkTo = (card: Card): string => cardLink(cardCode(card), location.href);

/** An emblem or colour from a later release shows as the default. */
export function lookOn({ character: { id, look } }: Card): Look {
  const { emblem = '', colour } = look ?? {};
  const given = defaultLook(id, []);
  return {
    emblem: isEmblem(emblem) ? emblem : given.emblem,
    colour: COLOURS.find((known) => known === colour) ?? given.colour,
  };
}

/** The colours are in faces.css. */
function tintOf(colour: string): string {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.dataset.colour = colour;
  const tint = getComputedStyle(probe).getPropertyValue('--tint');
  probe.remove();
  return tint;
}

export interface Picture {
  file: File;
  url: string;
}

/** Drawn again when the emblems or the fonts arrive. */
export function usePicture(card: Card, shows: CardText, story: string): Picture | null {
  const [picture, setPicture] = useState<Picture | null>(null);
  const { emblem, colour } = lookOn(card);
  const outline = outlines.value[emblem];
  useEffect(() => {
    let [url, isWanted] = ['', true];
    const draw = async (): Promise<void> => {
      const game = games[card.game]?.title ?? '';
      const blob = await drawCard({
        ...shows,
        game,
        story,
        pronouns: card.character.pronouns ?? '',
        outline,
        tint: tintOf(colour),
        link: linkTo(card),
      });
      if (!blob || !isWanted) return;
      URL.revokeObjectURL(url);
      url = URL.createObjectURL(blob);
      setPicture({ url, file: new File([blob], fileName(shows.name, 'png'), { type: blob.type }) });
    };
    const lettered = new MutationObserver(draw);
    lettered.observe(document.documentElement, { attributeFilter: ['class'] });
    void draw();
    return () => {
      isWanted = false;
      lettered.disconnect();
      URL.revokeObjectURL(url);
    };
  }, [card, outline]);
  return picture;
}
