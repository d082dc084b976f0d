import { games } from '../../app/games.ts';
import type { Card } from '../../table/card/card.ts';
import { cardCode, cardLink } from '../../table/card/code.ts';
import { COLOURS } from '../../table/faces/emblems.ts';
import { defaultLook, isEmblem, type Look } from '../../table/faces/face.ts';
import { outlines } from '../kit/fonts-and-emblems.ts';
import type { CardText } from './card-text.ts';
import { tintOf } from './ornaments.ts';
import { drawCard } from './picture.ts';
import { type Drawn, useDrawn } from './use-drawn.ts';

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

async function bitmapAt(url: string): Promise<ImageBitmap> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return createImageBitmap(image);
}

export function usePicture(card: Card, shows: CardText, story: string, photo?: string): Drawn | null {
  const { emblem, colour } = lookOn(card);
  const outline = outlines.value[emblem];
  const game = games[card.game]?.title ?? '';
  const pronouns = card.character.pronouns ?? '';
  const draw = async (): Promise<Blob | null> => {
    const portrait = photo ? await bitmapAt(photo).catch(() => undefined) : undefined;
    return drawCard({ ...shows, game, story, pronouns, outline, portrait, tint: tintOf(colour), link: linkTo(card) });
  };
  return useDrawn(draw, [card, outline, photo]);
}
