import type { VNode } from 'preact';
import type { Passage } from '../../table/world/links.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { useLinks } from './use-world.ts';
import './world.css';

/** People's words, in which names lead to their pages. With `faces`, a character's stands beside its name. */
export function Linked({ faces, ...passage }: Passage & { faces?: boolean }): VNode {
  const { table, open } = useTable();
  const pieces = useLinks()?.split(passage) ?? [{ text: passage.text, page: undefined }];
  return (
    <>
      {pieces.map(({ text, page }) => {
        if (!page) return text;
        const path = `world/page/${page.id}/${passage.id}`;
        const hasFace = faces && page.form === 'character';
        const follow = (tap: Event): void => {
          tap.preventDefault();
          open(path);
        };
        return (
          <a key={page.id} class={hasFace ? 'link named' : 'link'} href={`#/t/${table.id}/${path}`} onClick={follow}>
            {hasFace && <Face of={page.id} size="text" />}
            <bdi>{text}</bdi>
          </a>
        );
      })}
    </>
  );
}
