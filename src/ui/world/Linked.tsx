import type { ComponentChildren, VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import type { Passage, Piece } from '../../table/world/links.ts';
import { dirOf } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { useLinks } from './use-world.ts';
import './world.css';

/** People's words, in which names lead to their pages. With `faces`, a character's stands beside its name. */
export function Linked({ faces, ...passage }: Passage & { faces?: boolean }): ComponentChildren {
  const pieces: Piece[] = useLinks()?.split(passage) ?? [{ text: passage.text }];
  const shown = pieces.map((piece, at) =>
    piece.page ? <PageLink key={at} {...piece} from={passage.id} face={faces} /> : piece.text,
  );
  const dir = dirOf(passage.text);
  return dir === 'auto' ? shown : <bdi dir={dir}>{shown}</bdi>;
}

/** `from` is its passage, so that the page can offer to dismiss a link that the app made by itself. */
export function PageLink({ text, page, name, from, face }: Piece & { from?: Id; face?: boolean }): VNode {
  const { table, open } = useTable();
  const path = `world/page/${page?.id}${name && from ? `/${from}/${encodeURIComponent(name)}` : ''}`;
  const hasFace = face && page?.form === 'character';
  const follow = (tap: Event): void => {
    tap.preventDefault();
    open(path);
  };
  return (
    <a class={hasFace ? 'link named' : 'link'} href={`#/t/${table.id}/${path}`} onClick={follow}>
      {hasFace && <Face of={page.id} size="text" />}
      <bdi>{text}</bdi>
    </a>
  );
}
