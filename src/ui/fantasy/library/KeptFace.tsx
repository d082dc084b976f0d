import type { VNode } from 'preact';
import type { KeptCharacter } from '../../../app/library/characters.ts';
import { defaultLook } from '../../../table/faces/face.ts';
import { Medal } from '../../faces/Medal.tsx';

/** A kept sheet is at no table, so it has only the face that its words suggest. */
export function KeptFace({ sheet: { id, name, traits } }: { sheet: KeptCharacter }): VNode {
  return <Medal {...defaultLook(id, [name, ...traits.map((trait) => trait.name)])} name={name} />;
}
