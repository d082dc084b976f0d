import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Id } from '../../log/ids.ts';
import type { TableState } from '../state.ts';

/** Of a picture as it is kept, after scaling. */
export const PICTURE_LIMITS = { side: 4_096, size: 200_000 } as const;

/** The SHA-256 of a picture's bytes, in base64url. */
export const hashSchema: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[\w-]{43}$/));

export const pictureSchema = v.object({
  hash: hashSchema,
  width: field.whole(1, PICTURE_LIMITS.side),
  height: field.whole(1, PICTURE_LIMITS.side),
  size: field.whole(1, PICTURE_LIMITS.size),
});

/** All that the log holds of a JPEG. Its bytes are kept beside the log. */
export type Picture = v.InferOutput<typeof pictureSchema>;

/** A picture that was shown to the table. */
export interface Showing {
  id: Id;
  time: number;
  /** The session, or else the table. */
  stage: Id;
  /** What has the picture: a character, note or scene, or for a handout its first showing. */
  on: Id;
  isHandout: boolean;
  caption: string;
  by: Id | null;
  isOver: boolean;
}

export interface PicturesState {
  /** By character, note, scene or handout. */
  on: Record<Id, Picture>;
  shown: Showing[];
}

export const pictureOn = ({ pictures, merged }: TableState, id: Id): Picture | undefined =>
  pictures.on[merged[id] ?? id];

/** The pictures that are part of the table now, the latest last. No other is given to anyone, or kept for long. */
export const picturesOf = ({ pictures, notes }: TableState): Picture[] =>
  Object.entries(pictures.on).flatMap(([id, picture]) => (notes[id]?.value.removed ? [] : picture));

export const shownOn = ({ pictures }: TableState, stage: Id): Showing[] =>
  pictures.shown.filter((showing) => showing.stage === stage);

/** What the table is being shown. It lasts until it is put away, or the story goes on. */
export function showingOn(state: TableState, stage: Id): Showing | undefined {
  const last = shownOn(state, stage).at(-1);
  if (!last || last.isOver) return undefined;
  const sessions = state.sessions[stage] ? [] : Object.values(state.sessions);
  const later = [
    ...(state.moments[stage] ?? []).map(({ time }) => time),
    ...sessions.map(({ endTime = 0 }) => endTime),
  ];
  return later.some((time) => time > last.time) ? undefined : last;
}
